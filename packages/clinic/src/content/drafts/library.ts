import type { Transaction } from "@playpath/db";
import {
  extensionOf,
  type OpenRelease,
  type ReleaseRef,
  recordingFile,
  recordingsIn,
  releaseChecksum,
  type Strings,
} from "@playpath/game-core";
import type { InClinic } from "../../auth/actor";
import { newestOf } from "../catalogue";
import { STAFF_LANGUAGE } from "../folder/release-check";
import { hashed, jsonFile } from "../media/media-file";
import { newestReleases, ofKind, openIfAny, openOneOfEach, openStored } from "../releases";
import { fileName, type Lines, sha256InName } from "./document";
import { isSame } from "./merge";

/** The releases that drafts start from and are checked against. */
export async function openLibrary(tx: Transaction, actor: InClinic) {
  const { all, find, catalogue } = await newestReleases(tx, actor);
  const latest = await openOneOfEach(tx, actor, catalogue, (some) => newestOf(some) ?? some[0]);
  const where = { clinicId: null, kind: "locale", key: STAFF_LANGUAGE, isCurrent: true };
  const english = await openIfAny(tx, actor, await tx.release.findFirst({ where }));
  const lineages = catalogue.lineages.filter(({ kind }) => kind === "concept");
  return {
    all,
    concepts: ofKind("concept", all),
    languages: ofKind("locale", all).map(({ key }) => key),
    find,
    catalogue,
    /** Also finds what has been wholly withdrawn, so that it can be mended. */
    findLatest: latest.find,
    latest: latest.all,
    /** Every release of every concept, since a learner may have played any of them. */
    history: await openStored(
      tx,
      actor,
      lineages.flatMap(({ releases }) => releases),
    ),
    /** As shipped, since it lists the strings that this version's learner pages need. */
    english,
  };
}

export type Library = Awaited<ReturnType<typeof openLibrary>>;

/** What a draft would release. */
export interface Assembled extends OpenRelease {
  /** The bytes of each document that is new, by its SHA-256. */
  readonly written: ReadonlyMap<string, Uint8Array<ArrayBuffer>>;
}

/** A document that is unchanged keeps its bytes, so that only an edit changes a checksum. */
export function assemble(
  name: Pick<ReleaseRef, "kind" | "key">,
  documents: OpenRelease["documents"],
  media: OpenRelease["files"],
  from: OpenRelease | undefined,
): Assembled {
  const written = new Map<string, Uint8Array<ArrayBuffer>>();
  const files = { ...media };
  for (const [path, document] of Object.entries(documents)) {
    const kept = isSame(from?.documents[path], document) && from?.files[path];
    if (kept) files[path] = kept;
    else {
      const { sha256, bytes } = hashed(jsonFile(document));
      written.set(sha256, bytes);
      files[path] = sha256;
    }
  }
  return { ...name, checksum: releaseChecksum(files), files, documents, written };
}

const filled = (lines: Lines = {}) => Object.entries(lines).filter(([, { text }]) => text);

export const stringsOf = (lines: Lines | undefined): Strings =>
  Object.fromEntries(filled(lines).map(([key, { text }]) => [key, text]));

export const recordingsOf = (lines: Lines | undefined, language: string): OpenRelease["files"] =>
  Object.fromEntries(
    filled(lines).flatMap(([key, { recording }]) =>
      recording
        ? [
            [
              recordingFile(language, key, extensionOf(recording.file)),
              sha256InName(recording.file),
            ],
          ]
        : [],
    ),
  );

/** A release's strings, each with its recording. */
export function linesOf(release: OpenRelease, language: string, strings: Strings): Lines {
  const recordings = recordingsIn(release, language);
  return Object.fromEntries(
    Object.entries(strings).map(([key, text]) => {
      const found = recordings.find(({ stringKey }) => stringKey === key);
      const file = found && fileName({ sha256: found.sha256, extension: extensionOf(found.path) });
      return [key, file ? { text, recording: { file, of: text } } : { text }];
    }),
  );
}

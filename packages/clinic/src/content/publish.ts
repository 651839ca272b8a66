import type { Transaction } from "@playpath/db";
import {
  BRIEF_FILE,
  isDocument,
  LOCALE_FILE,
  type ReleaseKind,
  refOf,
  releaseChecksum,
} from "@playpath/game-core";
import { briefSchema, stringsSchema } from "@playpath/game-core/schemas";
import { backendOf, requireAdmin, type StaffActor } from "../auth/actor";
import { audit } from "../auth/audit";
import { Refusal } from "../base/refusal";
import { parseDocument } from "./folder/documents";
import type { FoundFile } from "./folder/release-check";
import { playingOf, readLineages } from "./lineage";
import { hashed } from "./media/stored-file";
import { lockReleases, type StorableRelease, storeRelease } from "./storage";

export interface Publication {
  readonly kind: ReleaseKind;
  readonly key: string;
  readonly files: readonly (FoundFile | { path: string; bytes: Uint8Array })[];
}

/** A release is for ever, and one that could not be opened would stop all of the clinic's play. */
function unreadable({ kind, files }: Publication): string[] {
  const mainFile = kind === "concept" ? BRIEF_FILE : LOCALE_FILE;
  if (files.every(({ path }) => path !== mainFile)) return [`${mainFile}: is missing`];
  return files
    .filter(({ path }) => isDocument(path))
    .flatMap(({ path, bytes = new Uint8Array() }) => {
      const read = parseDocument<unknown>(bytes, path === BRIEF_FILE ? briefSchema : stringsSchema);
      return read.ok ? [] : read.problem.map((problem) => `${path}: ${problem}`);
    });
}

export function sealPublication(publication: Publication): StorableRelease {
  const problems = unreadable(publication);
  if (problems.length > 0) throw new Refusal("invalid", problems.join("; "));

  const found = publication.files.map(
    (file): FoundFile =>
      "sha256" in file ? file : { path: file.path, ...hashed(new Uint8Array(file.bytes)) },
  );
  const files = Object.fromEntries(found.map(({ path, sha256 }) => [path, sha256]));
  const blobs = found.flatMap(({ sha256, bytes }) => (bytes ? { sha256, bytes } : []));
  const { kind, key } = publication;
  return { kind, key, checksum: releaseChecksum(files), files, blobs };
}

/** Makes these files the clinic's newest release of the key, unless they already are. */
export async function publishRelease(tx: Transaction, actor: StaffActor, publication: Publication) {
  requireAdmin(actor);
  const release = sealPublication(publication);
  const releasesNow = async () =>
    (await readLineages(tx, actor)).lineageOf(release)?.releases ?? [];

  await lockReleases(tx);
  const changed = (await releasesNow())[0]?.checksum !== release.checksum;
  if (changed) {
    const subjectId = await storeRelease(tx, release, {
      clinicId: actor.clinicId,
      learnerId: null,
      authorId: actor.id,
      createdAt: backendOf(actor).now(),
    });
    await audit(tx, actor, { action: "release.published", subjectId });
  }

  const releases = await releasesNow();
  return {
    ...refOf(release),
    changed,
    /** False while an approved release plays instead. */
    playing: playingOf(releases)?.checksum === release.checksum,
    /** Publishing the same files again does not undo a withdrawal. */
    withdrawn: releases[0]?.withdrawn ?? false,
  };
}

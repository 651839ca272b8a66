import type { Transaction } from "@playpath/db";
import type { InClinic } from "../../auth/actor";
import { newestOf } from "../catalogue";
import { STAFF_LANGUAGE } from "../folder/release-check";
import { newestReleases, ofKind, openIfAny, openOneOfEach, openStored } from "../releases";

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

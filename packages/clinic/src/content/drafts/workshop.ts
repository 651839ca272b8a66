import type { Transaction } from "@playpath/db";
import type { OpenRelease, ReleaseKind } from "@playpath/game-core";
import { concepts } from "@playpath/game-core/concepts";
import { defaultSettings } from "@playpath/game-core/language";
import type { InClinic } from "../../auth/actor";
import { STAFF_LANGUAGE } from "../library";
import { newestOf } from "../lineage";
import { newestReleases, openOneOfEach, openReleases, openStored } from "../releases";

export type Find = (kind: ReleaseKind, key: string) => OpenRelease | undefined;

/** The releases that drafts start from and are checked against. */
export async function openWorkshop(tx: Transaction, actor: InClinic) {
  const { all, find, standing } = await newestReleases(tx, actor);
  const latest = await openOneOfEach(tx, actor, standing, (some) => newestOf(some) ?? some[0]);
  const shipped = { clinicId: null, kind: "locale", key: STAFF_LANGUAGE, isCurrent: true };
  const [english] = await openReleases(tx, actor, shipped);
  const lineages = standing.lineages.filter(({ kind }) => kind === "concept");
  return {
    all,
    concepts: all.filter(({ kind }) => kind === "concept"),
    languages: all.filter(({ kind }) => kind === "locale").map(({ key }) => key),
    find,
    standing,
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

export type Workshop = Awaited<ReturnType<typeof openWorkshop>>;

/** The library as it would be with these released. */
export const findingFirst =
  (releases: readonly OpenRelease[], find: Find): Find =>
  (kind, key) =>
    releases.find((one) => one.kind === kind && one.key === key) ?? find(kind, key);

export const tryGame = (find: Find, concept: string, template: string, language: string) =>
  concepts.loadContent({ settings: defaultSettings(template, [concept]), language, find });

import type { Learner, Transaction } from "@playpath/db";
import { type ReleaseRef, releaseChecksum } from "@playpath/game-core";
import { stringKey } from "@playpath/game-core/language";
import type { InClinic } from "../../../auth/actor";
import { currentReleases } from "../../../content/releases";
import { accessProfileOf } from "../../needs";
import { type MatchedPage, matchButtons } from "./matching";
import { storedPages } from "./page";

interface Place {
  readonly page: number;
  readonly cell: number;
}

/** For each concept, the fewest presses that say it, from the first page. */
export function routesIn(pages: readonly MatchedPage[]): Map<string, Place[]> {
  const routes = new Map<string, Place[]>();
  const reached = new Map<number, Place[]>([[0, []]]);
  for (const [page, before] of reached) {
    for (const [cell, button] of pages[page]?.cells.entries() ?? []) {
      if (!button || button.hidden) continue;
      const { concept, opens } = button;
      if (concept && !routes.has(concept)) routes.set(concept, [...before, { page, cell }]);
      if (opens !== null && !reached.has(opens)) reached.set(opens, [...before, { page, cell }]);
    }
  }
  return routes;
}

/**
 * A whole vocabulary is large and personal, so a device gets only the pages on the way to the
 * concepts that it plays, and neither their names nor any hidden button.
 */
export async function boardToDeliver(
  tx: Transaction,
  actor: InClinic,
  learner: Learner,
  played: readonly ReleaseRef[],
) {
  if (accessProfileOf(learner).method !== "aac") return null;
  const stored = await tx.ownBoard.findUnique({ where: { learnerId: learner.id } });
  if (!stored) return null;
  const { all } = await currentReleases(tx, actor);
  const matched = matchButtons(storedPages(stored.pages), all, learner);
  const routes = [...routesIn(matched)].filter(([key]) => played.some((one) => one.key === key));
  if (routes.length === 0) return null;

  const needed = new Set(routes.flatMap(([, route]) => route.map(({ page }) => page)));
  const files: Record<string, string> = {};
  const pages = [...matched.entries()]
    .filter(([page]) => needed.has(page))
    .map(([page, { columns, cells }]) => ({
      page,
      columns,
      cells: cells.map((button) => {
        if (!button || button.hidden) return null;
        const { label, speech, picture, colour, opens } = button;
        if (picture) files[`${picture}.webp`] = picture;
        return { label, speech, picture, colour, goesHome: opens === 0 };
      }),
    }));
  return {
    key: "board",
    checksum: releaseChecksum(files),
    files,
    pages,
    /** By the key of each concept's label, which is how a trial names its words. */
    routes: Object.fromEntries(routes.map(([key, route]) => [stringKey.label(key), route])),
  };
}

export type DeviceBoard = NonNullable<Awaited<ReturnType<typeof boardToDeliver>>>;

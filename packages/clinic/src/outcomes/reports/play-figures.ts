import type { PlaySession, Transaction } from "@playpath/db";
import { groupBy, type Summary } from "@playpath/game-core";
import { concepts } from "@playpath/game-core/concepts";
import { setTherapy } from "@playpath/game-core/set";
import {
  GROUP_ACTIVITY,
  type GroupSettings,
  type GroupSummary,
} from "@playpath/game-core/set/online";
import { spaceWalking } from "@playpath/game-core/space-walking";
import { fromJson } from "../../base/stored-json";
import { IN_START_ORDER, markOf } from "../../play/counted";
import { probeExposures } from "../results/concepts/probes";
import { sittingOf } from "../results/concepts/sitting";
import { teachingPoints } from "../results/concepts/teaching";
import { communicationIn } from "../results/concepts/use";
import { pointsOf } from "../results/set/points";
import { describeRound, summaryOf as roundSummary } from "../results/space-walking/rounds";

/** By play session. What is a first exposure depends on all of a learner's play, in any period. */
export async function exposuresOf(tx: Transaction, learnerId: string) {
  const probes = await tx.playSession.findMany({
    where: { learnerId, activity: concepts.key, settings: { path: ["template"], equals: "probe" } },
    orderBy: IN_START_ORDER,
  });
  const exposures = probeExposures(probes.map(sittingOf)).map(({ sitting, ...exposure }) => ({
    ...sitting.mark,
    ...exposure,
  }));
  const byPlay = groupBy(exposures, ({ playSessionId }) => playSessionId);
  return new Map(byPlay.map(({ key, items }) => [key, items]));
}

export type Exposures = Awaited<ReturnType<typeof exposuresOf>>;

export const isAssessed = (play: PlaySession) =>
  fromJson<Summary>(play.summary).assessment === true;

const as = <Kind extends string, Point>(kind: Kind, points: readonly Point[]) =>
  points.map((point) => ({ kind, ...point }));

function conceptFigures(play: PlaySession, exposures: Exposures) {
  const sitting = sittingOf(play);
  return [
    ...as(
      "teaching",
      teachingPoints(sitting).toSorted((a, b) => a.lastTrial - b.lastTrial),
    ),
    ...as("use", sitting.summary.use.length > 0 ? [communicationIn(sitting)] : []),
    ...as("probe", exposures.get(play.id) ?? []),
  ];
}

const setFigures = (play: PlaySession) =>
  as(
    "set",
    pointsOf(play).filter(({ firstAttempts }) => firstAttempts > 0),
  );

function walkFigures(play: PlaySession) {
  const { begun, ratingBefore, ratingAfter, ratedByAdult = [] } = roundSummary(play);
  return as(
    "round",
    begun ? [{ ...describeRound(play), ratingBefore, ratingAfter, ratedByAdult }] : [],
  );
}

function groupFigures(play: PlaySession) {
  const { trials: claims, setsFound, groupSets } = fromJson<GroupSummary>(play.summary);
  const condition = fromJson<GroupSettings>(play.settings);
  return as("group", [{ ...markOf(play), condition, claims, setsFound, groupSets }]);
}

export type Figures = ReturnType<
  typeof conceptFigures | typeof setFigures | typeof walkFigures | typeof groupFigures
>[number];
export type FiguresOf<Kind extends Figures["kind"]> = Extract<Figures, { kind: Kind }>;

const FIGURES: Record<string, (play: PlaySession, exposures: Exposures) => Figures[]> = {
  [concepts.key]: conceptFigures,
  [setTherapy.key]: setFigures,
  [spaceWalking.key]: walkFigures,
  [GROUP_ACTIVITY]: groupFigures,
};

/** The points that a play session puts on the charts. Reports, notes and exports all start here. */
export const figuresOf = (play: PlaySession, exposures: Exposures): Figures[] =>
  FIGURES[play.activity]?.(play, exposures) ?? [];

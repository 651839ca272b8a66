// A learner's results in any activity, from summaries alone.
import type { Assignment, Learner, Transaction } from "@playpath/db";
import {
  type LiveLevels,
  type ObservedPlay,
  periodOf,
  type ReleaseRef,
  type ResultRules,
  type Summary,
  subjectOf,
  withChanges,
} from "@playpath/game-core";
import { ACTIVITY_KEYS, type ActivityKey } from "@playpath/game-core/schemas";
import { backendOf, type StaffActor } from "../../auth/actor";
import { readRecord } from "../../auth/learner-scope";
import { contractOf, fromJson } from "../../base/rows";
import { conceptLabels, currentReleases } from "../../content/releases";
import { openPlayed } from "../../learners/own-content/photos";
import { activitiesHolding } from "../../play/holds";
import { foldProgress, type LevelChange } from "../../play/levels";
import {
  asPlayed,
  type FiguredPlay,
  isCounted,
  isPractice,
  markOf,
  observeAll,
  playOf,
  pointsOf,
} from "../../play/observations";
import { adherenceOf, restsOf } from "./adherence";
import type { ResultsInput } from "./inputs";

async function readLevelChoices(tx: Transaction, learnerId: string) {
  const rows = await tx.levelChoice.findMany({
    where: { assignment: { learnerId } },
    include: { staff: { select: { name: true } } },
  });
  return rows.map(({ staff, chosenAt, ...choice }) => ({
    ...choice,
    by: staff?.name ?? null,
    at: chosenAt.toISOString(),
  }));
}

type Choice = Awaited<ReturnType<typeof readLevelChoices>>[number];

const liveMovesIn = ({ liveLevels = [] }: Summary & LiveLevels) =>
  liveLevels.map((move) => ({ cause: "live", ...move }));

/** Every move, since one play session can rise and fall and end where it began. */
function levelChangesIn(
  { movesIn = liveMovesIn, moveAfter }: ResultRules,
  counted: readonly FiguredPlay[],
  folded: readonly LevelChange<FiguredPlay, Choice>[],
) {
  const dated = (play: FiguredPlay) => ({ at: play.startedAt.toISOString(), play: markOf(play) });
  const within = counted.flatMap((play) =>
    movesIn(asPlayed(play).summary).map((move) => ({ ...move, ...dated(play) })),
  );
  const chosen = ({ at, by, reason }: Choice, from: number | null, to: number) =>
    ({ cause: "clinician", from, to, at, by, reason, play: null }) as const;
  function earned(play: FiguredPlay, from: number | null, to: number) {
    const { summary } = asPlayed(play);
    // The first play only settles the starting level.
    const isNews = from !== null && movesIn(summary).at(-1)?.to !== to;
    const move = moveAfter ? moveAfter(summary, to) : isNews && { cause: "play", from, to };
    return move ? { ...move, ...dated(play) } : null;
  }
  const between = folded
    .map(({ from, to, ...by }) =>
      "choice" in by ? chosen(by.choice, from, to) : earned(by.play, from, to),
    )
    .filter((change) => change !== null);
  const all = [...within, ...between];
  return within.length === 0 ? all : all.toSorted((a, b) => Date.parse(a.at) - Date.parse(b.at));
}

const hasPoints = ({ counted, observations }: ObservedPlay) =>
  counted && observations.some(({ trials }) => trials > 0);

export const resultPointsOf = (play: ObservedPlay) =>
  pointsOf(play).map((point) => Object.assign(point, { missingEvents: play.missingEvents }));

interface Opened {
  readonly tx: Transaction;
  readonly actor: StaffActor;
  readonly learner: Learner;
}

async function readReleasesOf({ tx, actor, learner }: Opened, playSessionIds: readonly string[]) {
  if (playSessionIds.length === 0) return new Map();
  const rows = await tx.playSession.findMany({
    where: { id: { in: [...new Set(playSessionIds)] } },
    select: { id: true, manifest: true },
  });
  const checksumsOf = ({ manifest }: (typeof rows)[number]) =>
    fromJson<ReleaseRef[]>(manifest).map(({ checksum }) => checksum);
  const played = [...new Set(rows.flatMap(checksumsOf))].map((checksum) => ({ checksum }));
  const releases = await openPlayed(tx, actor, learner.id, played);
  return new Map(
    rows.map((row) => [row.id, releases.filter((one) => checksumsOf(row).includes(one.checksum))]),
  );
}

async function resultsIn(
  opened: Opened,
  activity: ActivityKey,
  assigned: readonly Assignment[],
  { choices, back }: { choices: readonly Choice[]; back: number },
) {
  const { tx, actor, learner } = opened;
  const { timeZone } = learner;
  const { rules, outcomes } = contractOf({ activity });
  const { results: own = {} } = outcomes;
  const [stored, sameHazard] = await Promise.all([
    playOf(tx, learner, activity),
    Promise.all(activitiesHolding(activity).map((key) => playOf(tx, learner, key))),
  ]);
  const observed = observeAll(stored, timeZone);
  const rests = restsOf(activity, sameHazard.flat(), learner);
  const now = backendOf(actor).now();

  const assignments = assigned.flatMap((assignment) => {
    const isOwn = ({ assignmentId }: { assignmentId: string | null }) =>
      assignmentId === assignment.id;
    const [play, counted] = [observed.filter(isOwn), stored.filter(isOwn).filter(isCounted)];
    if (assignment.removedAt !== null && play.length === 0) return [];
    const settings = fromJson<object>(assignment.settings);
    const { progress, changes } = foldProgress(rules, counted, choices.filter(isOwn));
    const { items, covers, period } = periodOf(play, back, {
      startOf: ({ mark }) => mark.startedAt,
      isPoint: hasPoints,
      length: own.periodLength,
    });
    return {
      assignmentId: assignment.id,
      settings,
      removed: assignment.removedAt !== null,
      /** Whether any of its play counts. */
      played: counted.length > 0,
      level: own.levelOf?.(settings, progress.level) ?? progress.level,
      period,
      points: withChanges(items.filter(hasPoints).flatMap(resultPointsOf)),
      levelChanges: levelChangesIn(own, counted, changes).filter(covers),
      adherence: adherenceOf(assignment, counted.filter(isPractice), { timeZone, now, rests }),
      own: own.ofAssignment?.({ play, shown: items }),
    };
  });

  const targets = new Set(
    [...assignments, ...observed].flatMap(({ settings }) => subjectOf(settings).targets ?? []),
  );
  const current = targets.size > 0 ? await currentReleases(tx, actor) : null;
  const concepts = [...targets].flatMap((key) => current?.find("concept", key) ?? []);
  const releasesOf = (ids: readonly string[]) => readReleasesOf(opened, ids);
  return {
    activity,
    assignments,
    labels: conceptLabels(concepts),
    own: await own.ofLearner?.({ play: observed, back, concepts, releasesOf }),
  };
}

/**
 * For each activity that the learner has been assigned, or only for the one named: a period of
 * each assignment that has any play or is still in the program.
 */
export const readResults = (actor: StaffActor, { learnerId, activity, back = 0 }: ResultsInput) =>
  readRecord(actor, { learnerId }, "results.read", async (tx, learner) => {
    const [assignments, choices] = await Promise.all([
      tx.assignment.findMany({ where: { learnerId }, orderBy: { position: "asc" } }),
      readLevelChoices(tx, learnerId),
    ]);
    const reads = (activity ? [activity] : ACTIVITY_KEYS).flatMap((key) => {
      const assigned = assignments.filter((one) => one.activity === key);
      if (assigned.length === 0) return [];
      return resultsIn({ tx, actor, learner }, key, assigned, { choices, back });
    });
    return Promise.all(reads);
  });

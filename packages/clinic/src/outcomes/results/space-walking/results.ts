import { spaceWalking, type WalkEvent, type WalkSettings } from "@playpath/game-core/space-walking";
import { backendOf, type StaffActor } from "../../../auth/actor";
import { readRecord } from "../../../auth/learner-scope";
import { notFound } from "../../../base/refusal";
import { eventOf, fromJson } from "../../../base/stored-json";
import { type FiguredPlay, isCounted, markOf } from "../../../play/counted";
import { assignmentHistories } from "../history";
import { BY_START, periodOf } from "../period";
import { describeRound, latestPhaseOf, phasesOf, summaryOf } from "./rounds";

type History = Awaited<ReturnType<typeof assignmentHistories>>[number];

const isRound = (play: FiguredPlay) => isCounted(play) && summaryOf(play).begun;

const isRated = (play: FiguredPlay) =>
  (summaryOf(play).ratingBefore ?? summaryOf(play).ratingAfter) !== null;

function symptomsIn(play: FiguredPlay) {
  const { ratingBefore, ratingAfter, ratedByAdult = [], concern } = summaryOf(play);
  const { symptomLimit } = fromJson<WalkSettings>(play.settings);
  return { ...markOf(play), ratingBefore, ratingAfter, ratedByAdult, symptomLimit, concern };
}

function levelChange(change: History["changes"][number]) {
  const { from, to } = change;
  if ("choice" in change) {
    const { at, by, reason } = change.choice;
    return { cause: "clinician" as const, from, to, at, by, reason };
  }
  const { plan, trials: steps, liveLevels } = summaryOf(change.play);
  if (liveLevels?.at(-1)?.to === to) return [];
  // A first round only settles the starting level.
  if (!plan || plan.level === to) return [];
  const { level, threshold, promotionRounds, playSessionId } = plan;
  const at = change.play.startedAt.toISOString();
  const { dateUncertain } = change.play;
  const evidence = { playSessionId, dateUncertain, steps, threshold, promotionRounds };
  return { cause: "promotion" as const, from: level, to, at, ...evidence };
}

function levelChangesIn({ counted, changes }: History) {
  const live = counted.flatMap((play) =>
    (summaryOf(play).liveLevels ?? []).map((change) => ({
      cause: "live" as const,
      ...change,
      at: play.startedAt.toISOString(),
      dateUncertain: play.dateUncertain,
      playSessionId: play.id,
    })),
  );
  const all = [...live, ...changes.flatMap(levelChange)];
  return live.length === 0 ? all : all.toSorted((a, b) => Date.parse(a.at) - Date.parse(b.at));
}

/** A learner's Space Walking figures, from summaries alone. */
export const readWalkResults = (actor: StaffActor, learnerId: string, back = 0) =>
  readRecord(actor, { learnerId }, "results.read", async (tx, learner) => {
    const now = backendOf(actor).now();
    const histories = await assignmentHistories(tx, learner, spaceWalking, now);
    return histories.map((history) => {
      const { assignment, play, progress, adherence } = history;
      const settings = fromJson<WalkSettings>(assignment.settings);
      const { items, covers, period } = periodOf(play, back, { ...BY_START, isPoint: isRound });
      const inPeriod = new Set(items);
      const reported = play.filter(
        (one) => one.concern !== null || (isCounted(one) && isRated(one)),
      );
      const rated = reported.findLast(isRated);
      return {
        assignmentId: assignment.id,
        settings,
        removed: assignment.removedAt !== null,
        level: Math.min(progress.level ?? settings.startLevel, settings.ceiling),
        period,
        phases: phasesOf(items.filter(isRound)),
        levelChanges: levelChangesIn(history).filter(covers),
        // A concern is shown whatever the period, and whether or not its play counts.
        symptoms: reported
          .filter((one) => inPeriod.has(one) || one.concern !== null)
          .map(symptomsIn),
        /** Whatever the period. */
        latest: {
          phase: latestPhaseOf(play.filter(isRound)),
          rated: rated ? symptomsIn(rated) : null,
        },
        adherence,
      };
    });
  });

/** One play session's figures, and each movement in it. */
export const readWalkPlaySession = (actor: StaffActor, playSessionId: string) =>
  readRecord(actor, { playSessionId }, "trials.read", async (tx) => {
    const play = await tx.playSession.findUniqueOrThrow({
      where: { id: playSessionId },
      include: { events: { orderBy: { seq: "asc" }, omit: { inputs: true } } },
    });
    if (play.activity !== spaceWalking.key) throw notFound("Play session");
    const { adultPresent, begun, thresholds, pauses } = summaryOf(play);
    const moves = play.events
      .map(eventOf<WalkEvent>)
      .flatMap((event) =>
        event.kind === "step" || event.kind === "head_turn"
          ? { kind: event.kind, ...event.payload }
          : [],
      );
    const circumstances = { adultPresent, begun, thresholds, pauses };
    return { ...describeRound(play), ...symptomsIn(play), ...circumstances, moves };
  });

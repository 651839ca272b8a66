import { spaceWalking, type WalkEvent, type WalkSettings } from "@playpath/game-core/space-walking";
import { backendOf, type StaffActor } from "../../access/actor";
import { readRecord } from "../../access/learner-scope";
import { notFound } from "../../refusal";
import { eventOf, fromJson } from "../../stored-json";
import { type FiguredPlay, isCounted, markOf } from "../counted";
import { assignmentHistories } from "../history";
import { describeRound, phasesOf, summaryOf, wasOnFoot } from "./rounds";

type History = Awaited<ReturnType<typeof assignmentHistories>>[number];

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
export const readWalkResults = (actor: StaffActor, learnerId: string) =>
  readRecord(actor, { learnerId }, "results.read", async (tx, learner) => {
    const now = backendOf(actor).now();
    const histories = await assignmentHistories(tx, learner, spaceWalking, now, wasOnFoot);
    return histories.map((history) => {
      const { assignment, play, counted, progress, adherence } = history;
      const settings = fromJson<WalkSettings>(assignment.settings);
      return {
        assignmentId: assignment.id,
        settings,
        removed: assignment.removedAt !== null,
        level: Math.min(progress.level ?? settings.startLevel, settings.ceiling),
        phases: phasesOf(counted.filter((one) => summaryOf(one).begun)),
        levelChanges: levelChangesIn(history),
        // A concern is shown whether or not its play counts.
        symptoms: play
          .filter((one) => isCounted(one) || one.concern !== null)
          .map(symptomsIn)
          .filter((one) => (one.ratingBefore ?? one.ratingAfter ?? one.concern) !== null),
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

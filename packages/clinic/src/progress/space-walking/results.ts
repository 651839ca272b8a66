import type { PlaySession } from "@playpath/db";
import { spaceWalking, type WalkEvent, type WalkSettings } from "@playpath/game-core/space-walking";
import { backendOf, type StaffActor } from "../../access/actor";
import { readRecord } from "../../access/learner-scope";
import { notFound } from "../../refusal";
import { eventOf, fromJson } from "../../stored-json";
import { isCounted, markOf } from "../counted";
import { assignmentHistories } from "../history";
import { describeRound, phasesOf, summaryOf } from "./rounds";

type History = Awaited<ReturnType<typeof assignmentHistories>>[number];

function symptomsIn(play: PlaySession) {
  const { ratingBefore, ratingAfter, concern } = summaryOf(play);
  const { symptomLimit } = fromJson<WalkSettings>(play.settings);
  return { ...markOf(play), ratingBefore, ratingAfter, symptomLimit, concern };
}

function levelChange(change: History["changes"][number]) {
  const { from, to } = change;
  if ("choice" in change) {
    const { at, by, reason } = change.choice;
    return { cause: "clinician" as const, from, to, at, by, reason };
  }
  const { plan, trials: steps } = summaryOf(change.play);
  // A first round only settles the starting level.
  if (!plan || plan.level === to) return [];
  const { level, threshold, promotionRounds, playSessionId } = plan;
  const at = change.play.startedAt.toISOString();
  const evidence = { playSessionId, steps, threshold, promotionRounds };
  return { cause: "promotion" as const, from: level, to, at, ...evidence };
}

/** A learner's Space Walking figures, from summaries alone. */
export const readWalkResults = (actor: StaffActor, learnerId: string) =>
  readRecord(actor, { learnerId }, "results.read", async (tx, learner) => {
    const histories = await assignmentHistories(tx, learner, spaceWalking, backendOf(actor).now());
    return histories.map(({ assignment, play, counted, progress, changes, adherence }) => {
      const settings = fromJson<WalkSettings>(assignment.settings);
      return {
        assignmentId: assignment.id,
        settings,
        removed: assignment.removedAt !== null,
        level: Math.min(progress.level ?? settings.startLevel, settings.ceiling),
        phases: phasesOf(counted.filter((one) => summaryOf(one).begun)),
        levelChanges: changes.flatMap(levelChange),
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

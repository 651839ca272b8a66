import type { Activity, ActivityTypes, Input } from "../activity";
import { derivedId } from "../derived-id";
import { openRandom, type Random } from "../random";
import { type RecordedEvent, type RunStart, startRun, stepRun } from "./run";

/** Sees the supervisor's view, answer included, and acts after a delay or waits. */
export type SimulatedLearner<T extends ActivityTypes> = Moving<T>["move"];

/** As a method, so that one activity's learner can stand for any's, as its rules can. */
interface Moving<T extends ActivityTypes> {
  move(view: T["view"], random: Random): { afterMs: number; input: Input<T> } | null;
}

/** Plays until the learner waits and the activity has no deadline, as after its stop event. */
export function* simulatePlay<T extends ActivityTypes>(
  activity: Activity<T>,
  header: RunStart<T>,
  content: T["content"],
  learner: SimulatedLearner<T>,
): Generator<RecordedEvent<T>> {
  // The learner has a stream of their own, so that their luck says nothing about the cards.
  const random = openRandom(Math.floor(openRandom(header.seed).next() * 2 ** 32));
  const startedAt = Date.parse(header.startedAt);
  let run = startRun(activity, header, content);
  let at = 0;

  for (;;) {
    const move = learner(activity.view(run.state, "supervisor"), random);
    const deadline = activity.nextDeadline(run.state) ?? Number.POSITIVE_INFINITY;
    const moveAt = move ? at + Math.round(move.afterMs) : Number.POSITIVE_INFINITY;
    at = Math.min(moveAt, deadline);
    if (at === Number.POSITIVE_INFINITY) return;

    const input: Input<T> = move && moveAt < deadline ? move.input : { type: "tick" };
    const next = stepRun(activity, run, { ...input, at, wall: startedAt + at });
    run = next.run;
    yield* next.events;
  }
}

export const simulatedPlaySessionId = (seed: number) => derivedId(`simulated play session ${seed}`);

import { isByHand, type Movement } from "@playpath/game-core/movement";
import { levelAt } from "@playpath/game-core/space-walking";
import type { Outputs } from "@/shared/api/trpc";

export type WalkResult = Outputs["spaceWalking"]["results"][number];
export type WalkPhase = WalkResult["phases"][number];
export type Condition = WalkPhase["condition"];
export type Round = WalkPhase["rounds"][number];
export type Symptoms = WalkResult["symptoms"][number];
export type Times = ReturnType<typeof timesOf>;

/** A round in the series. Only the first of a phase has changes. */
export type Point = Round & Pick<WalkPhase, "changes">;

export const pointsOf = (phases: readonly WalkPhase[]): Point[] =>
  phases.flatMap(({ rounds, changes }) =>
    rounds.map((round, index) => ({ ...round, changes: index === 0 ? changes : [] })),
  );

export const MEASURES = ["steps", "stepsPerMinute"] as const;
export type Measure = (typeof MEASURES)[number];

export const usedKeys = ({ inputs }: Condition) => isByHand(inputs);

export const ROUND_KINDS = ["finished", "stopped", "keys", "stoppedKeys"] as const;

export function kindOf({ finished, condition }: Round): (typeof ROUND_KINDS)[number] {
  if (usedKeys(condition)) return finished ? "keys" : "stoppedKeys";
  return finished ? "finished" : "stopped";
}

function goalOf({ threshold, condition }: Round, measure: Measure): number | null {
  if (threshold === null || measure === "steps") return threshold;
  return (threshold * 60_000) / levelAt(condition.level).durationMs;
}

/** Runs of rounds with one threshold, which a clinician can change in the middle of a phase. */
export function goalLines(rounds: readonly Round[], measure: Measure) {
  const lines: { from: number; to: number; goal: number }[] = [];
  for (const [position, round] of rounds.entries()) {
    const goal = goalOf(round, measure);
    const last = lines.at(-1);
    if (last?.goal === goal && last.to === position - 1) last.to = position;
    else if (goal !== null) lines.push({ from: position, to: position, goal });
  }
  return lines;
}

/** A phase's or a round's times by direction, with whether the game asked for each. */
export function timesOf(
  { stepTimes, turnTimes, condition }: Pick<WalkPhase, "stepTimes" | "turnTimes" | "condition">,
  kind: Movement["kind"],
) {
  const asked: readonly string[] = condition.directions[kind === "step" ? "steps" : "turns"];
  return (kind === "step" ? stepTimes : turnTimes).map((one) => ({
    ...one,
    asked: asked.includes(one.direction),
  }));
}

/** Null unless both sides have a median. The gap is that between the medians as they are shown. */
export function leftAgainstRight(times: Times) {
  const shownMs = (side: string) => {
    const medianMs = times.find(({ direction }) => direction === side)?.medianMs ?? null;
    return medianMs === null ? null : Math.round(medianMs / 10) * 10;
  };
  const [left, right] = [shownMs("left"), shownMs("right")];
  if (left === null || right === null) return null;
  return { slower: left > right ? "left" : "right", byMs: Math.abs(left - right) };
}

import { openRandom, type Random } from "../../../../engine/random";
import { HEAD_DIRECTIONS, type Movement, STEP_DIRECTIONS } from "../../vocabulary";
import type { CompletedMovement } from "../detector";
import { clamp, type PoseSample } from "../pose";
import type { Conditions, Range } from "./conditions";
import { type ScriptedMovement, scriptedPose } from "./script";

const STILL_AT_FIRST_MS = 2000;

const within = (random: Random, [min, max]: Range) => min + (max - min) * random.next();

const gaussian = (random: Random) =>
  Math.sqrt(-2 * Math.log(1 - random.next())) * Math.cos(2 * Math.PI * random.next());

function chooseMovement(random: Random, turn: boolean, conditions: Conditions) {
  if (!turn) {
    const movement: Movement = { kind: "step", direction: random.pick(STEP_DIRECTIONS) };
    return {
      movement,
      extent: within(random, conditions.stepMm),
      crossTalk: within(random, [5, 9]),
    };
  }
  const direction = random.pick(HEAD_DIRECTIONS);
  const degrees = { left: [31, 48], right: [31, 48], down: [20, 35], up: [17, 25] } as const;
  const movement: Movement = { kind: "head_turn", direction };
  return {
    movement,
    extent: within(random, degrees[direction]),
    crossTalk: within(random, [50, 85]),
  };
}

function plan(random: Random, conditions: Conditions) {
  const script: Required<ScriptedMovement>[] = [];
  const losses: Range[] = [];
  let startMs = STILL_AT_FIRST_MS + within(random, [300, 1200]);
  for (let count = 0; count < conditions.movements; count++) {
    const durationMs = within(random, conditions.durationMs);
    const rampMs = durationMs * within(random, [0.25, 0.42]);
    const turn = conditions.headTurns && count % 2 === 1;
    script.push({ ...chooseMovement(random, turn, conditions), startMs, durationMs, rampMs });
    startMs += durationMs + within(random, conditions.restMs);
    if (random.next() < conditions.lossShare) {
      const foundMs = startMs + within(random, [300, 3000]);
      losses.push([startMs, foundMs]);
      startMs = foundMs + within(random, [100, 800]);
    }
  }
  return { script, losses, endMs: script.length > 0 ? startMs + 1000 : 60_000 };
}

/** Sway and drift along one axis of the floor. */
function wandering(random: Random, { swayMm, driftMmPerSecond }: Conditions) {
  const amplitude = within(random, swayMm);
  const periodMs = within(random, [2500, 6000]);
  const phase = within(random, [0, 2 * Math.PI]);
  const drift = within(random, [-driftMmPerSecond, driftMmPerSecond]);
  return (tMs: number) => {
    const sway = amplitude * Math.sin(phase + (2 * Math.PI * tMs) / periodMs);
    return sway * clamp(tMs / STILL_AT_FIRST_MS, 0, 1) + (drift * tMs) / 1000;
  };
}

/** A made-up player seen by a faulty tracker. A seed gives the same movements at any rate. */
export function simulateTrace(seed: number, conditions: Conditions) {
  const random = openRandom(seed);
  const { script, losses, endMs } = plan(random, conditions);
  const [wanderX, wanderZ] = [wandering(random, conditions), wandering(random, conditions)];
  const centre = {
    xMm: within(random, [-250, 250]),
    zMm: within(random, [1500, 2400]),
    yawDeg: within(random, [-5, 5]),
    pitchDeg: within(random, [-10, 10]),
  };
  const noise = (size: number) => gaussian(random) * size * conditions.noise;
  const spike = () =>
    random.next() < conditions.spikeShare ? random.pick([-1, 1]) * within(random, [180, 420]) : 0;

  const samples: PoseSample[] = [];
  const frameMs = 1000 / conditions.perSecond;
  for (let dueMs = frameMs; dueMs < endMs; dueMs += frameMs) {
    const tMs = dueMs + frameMs * within(random, [-0.15, 0.15]);
    const unseen =
      random.next() < conditions.dropShare || losses.some(([from, to]) => tMs >= from && tMs < to);
    const { xMm, zMm, yawDeg, pitchDeg } = scriptedPose(script, tMs, centre);
    const pose = {
      xMm: xMm + wanderX(tMs) + noise(3),
      zMm: zMm + wanderZ(tMs) + noise(15) + spike(),
      yawDeg: yawDeg + noise(1.6),
      pitchDeg: pitchDeg + noise(1.6),
    };
    samples.push({ tMs, pose: unseen ? null : pose });
  }
  const expected = script.map(
    ({ movement, startMs, durationMs }): CompletedMovement => ({
      ...movement,
      tMs: startMs + durationMs,
    }),
  );
  return { samples, expected };
}

import { describe, expect, it } from "vitest";
import {
  DEFAULT_REACH,
  HEAD_DIRECTIONS,
  type Movement,
  STEP_DIRECTIONS,
  thresholdsOf,
} from "../vocabulary";
import { completedMovements, createDetector } from "./detector";
import type { Pose } from "./pose";
import { USUAL_CONDITIONS } from "./testing/conditions";
import { STANDING, sampled, scriptedPose, scriptedSamples } from "./testing/script";
import { simulateTrace } from "./testing/simulator";
import { step, watch } from "./testing/watch";

const thresholds = thresholdsOf(DEFAULT_REACH);
const ready = (reach = {}) =>
  createDetector({ thresholds: thresholdsOf({ ...DEFAULT_REACH, ...reach }), neutral: STANDING });
const turn = (direction): Movement => ({ kind: "head_turn", direction });
const EVERY_MOVEMENT = [...STEP_DIRECTIONS.map(step), ...HEAD_DIRECTIONS.map(turn)];
const whole = ({ kind, direction }: Movement) =>
  ["out", "back"].map((type) => `${type} ${kind} ${direction}`);

const aside = (mm: number): Pose => ({ ...STANDING, xMm: STANDING.xMm + mm });
const once = (movement: Movement, more = {}) =>
  scriptedSamples([{ movement, startMs: 500, ...more }], 30);

/** Holds each pose for its time, jumping between them. */
function held(...spells: [ms: number, pose: Pose | null][]) {
  const poses = spells.flatMap(([ms, pose]) => Array(ms / 25).fill(pose));
  return poses.map((pose, frame) => ({ tMs: frame * 25, pose }));
}

describe("a movement", () => {
  it.each([
    [140, []],
    [165, whole(step("right"))],
    [900, whole(step("right"))],
  ])("of %i mm gives %j", (extent, signals) => {
    expect(watch(ready(), once(step("right"), { extent }))).toEqual(signals);
  });

  it("is not complete until the player is back", () => {
    const samples = held([500, aside(280)], [2000, aside(100)]);
    expect(watch(ready(), samples)).toEqual(["out step right"]);
  });

  it("still counts after being held for five seconds", () => {
    const samples = once(step("back"), { durationMs: 5800, rampMs: 400 });
    expect(watch(ready(), samples)).toEqual(whole(step("back")));
  });

  it.each([15, 30, 60])("is back before the player is, with no rests, at %i a second", (rate) => {
    const directions = ["left", "right", "forward", "back", "back", "left", "left"] as const;
    const script = Array.from({ length: 60 }, (_, at) => ({
      movement: step(directions[at % directions.length]),
      startMs: at * 1000,
      rampMs: 500,
    }));
    const seen = completedMovements(scriptedSamples(script, rate), {
      thresholds,
      neutral: STANDING,
    });
    expect(seen).toMatchObject(script.map(({ movement }) => movement));
    expect(seen.filter(({ tMs }, at) => tMs > (at + 1) * 1000)).toEqual([]);
  });

  it("ends and the opposite begins even if no sample shows the centre", () => {
    const samples = held([400, aside(-280)], [400, aside(280)], [400, STANDING]);
    expect(watch(ready(), samples)).toEqual([...whole(step("left")), ...whole(step("right"))]);
  });

  it("gives way to a correction that misses the centre", () => {
    const script = [
      { movement: step("left"), startMs: 0, durationMs: 1200 },
      { movement: step("forward"), startMs: 600, durationMs: 1400 },
    ];
    expect(watch(ready(), scriptedSamples(script, 30))).toEqual([
      "out step left",
      "abandoned step left",
      ...whole(step("forward")),
    ]);
  });

  it.each([4, 5, 6, 7, 8, 30])("is seen in 300 ms stills at %i a second", (rate) => {
    for (let phaseMs = 1; phaseMs < 250; phaseMs += 20) {
      const script = EVERY_MOVEMENT.map((movement, at) => ({
        movement,
        startMs: 500 + phaseMs + at * 602,
        durationMs: 301,
        rampMs: 0,
      }));
      expect(watch(ready(), scriptedSamples(script, rate))).toEqual(EVERY_MOVEMENT.flatMap(whole));
    }
  });
});

describe("cross-talk", () => {
  const smallest = { stepMm: 80, backMm: 40, sideTurnDeg: 12, verticalTurnDeg: 8 };

  it.each(EVERY_MOVEMENT)("leaves a $kind $direction as itself at the smallest settings", (one) => {
    for (const crossTalk of one.kind === "step" ? [9, -9] : [80, -80]) {
      expect(watch(ready(smallest), once(one, { crossTalk }))).toEqual(whole(one));
    }
  });

  it("does not hide a step taken while looking at the feet", () => {
    const script = [
      { movement: turn("down"), startMs: 0, durationMs: 2000, rampMs: 300, crossTalk: 0 },
      { movement: step("forward"), startMs: 500 },
    ];
    expect(watch(ready(), scriptedSamples(script, 30))).toContain("back step forward");
  });
});

describe("the centre", () => {
  it("comes from the first still moments, with the player's own tilt", () => {
    const own = { ...STANDING, yawDeg: 12, pitchDeg: -18 };
    const script = [{ movement: turn("up"), startMs: 4000 }];
    const samples = sampled(30, 6000, (tMs) => ({
      ...scriptedPose(script, tMs, own),
      xMm: Math.min(0, tMs - 1500) / 2,
    }));
    expect(watch(createDetector({ thresholds }), samples)).toEqual(whole(turn("up")));
  });

  it("follows a drift of half a metre", () => {
    const detector = ready();
    const samples = sampled(15, 60_000, (tMs) => aside(tMs / 120));
    expect(watch(detector, samples)).toEqual([]);
    expect(detector.state().offset.xMm).toBeLessThan(30);
  });

  it.each([250, 500])("is not dragged by small steps one way, with %i ms ramps", (rampMs) => {
    const script = Array.from({ length: 60 }, (_, at) => ({
      movement: step("left"),
      startMs: at * 1000,
      extent: 190,
      rampMs,
    }));
    const samples = scriptedSamples(script, 15);
    expect(completedMovements(samples, { thresholds, neutral: STANDING })).toHaveLength(60);
  });

  it("moves to a player who stays elsewhere, without a step", () => {
    const samples = held([7000, aside(400)], [500, aside(120)], [500, aside(400)]);
    expect(watch(ready(), samples)).toEqual([
      "out step right",
      "abandoned step right",
      ...whole(step("left")),
    ]);
  });

  it("moves back soon if they then return to the old one", () => {
    const detector = ready();
    const signals = watch(detector, held([7000, aside(400)], [2000, STANDING]));
    expect(signals.filter((signal) => signal.startsWith("back"))).toEqual([]);
    expect(detector.state().out).toBeNull();
    expect(Math.abs(detector.state().offset.xMm)).toBeLessThan(20);
  });

  it("is found again after a pause: at once on the spot, or by standing still elsewhere", () => {
    const detector = ready();
    const samples = held([100, STANDING], [2000, aside(500)]);
    detector.recentre();
    watch(detector, samples.slice(0, 1));
    expect(detector.state().status).toBe("ready");
    detector.recentre();
    expect(watch(detector, samples.slice(4, 44))).toEqual([]);
    expect(detector.state().status).toBe("settling");
    expect(watch(detector, samples.slice(44))).toEqual([]);
    expect(detector.state().status).toBe("ready");
    expect(detector.state().centre?.xMm).toBeCloseTo(aside(500).xMm, -1.5);
  });
});

describe("a faulty tracker", () => {
  it.each([15, 30, 60])("scores nothing for one or two wild frames at %i a second", (rate) => {
    const wild = { xMm: 700, zMm: 1500, yawDeg: 50, pitchDeg: 40 };
    const script = [{ movement: step("left"), startMs: 1500, durationMs: 2000 }];
    const wildFrames = [rate, 2 * rate + 7, 2 * rate + 8, 4 * rate, 4 * rate + 1];
    const samples = scriptedSamples(script, rate).map((sample, frame) =>
      wildFrames.includes(frame) ? { ...sample, pose: wild } : sample,
    );
    expect(watch(ready(), samples)).toEqual(whole(step("left")));
  });

  it("is not lost for dropped frames", () => {
    const samples = once(step("left")).map((s, frame) => (frame % 3 ? { ...s, pose: null } : s));
    expect(watch(ready(), samples)).toEqual(whole(step("left")));
  });

  it("says how long ago it last saw the player, also when no frames came", () => {
    const detector = ready();
    const signals = held([25, STANDING], [1000, null]).flatMap((sample) => detector.push(sample));
    expect(signals).toEqual([{ type: "lost", tMs: 700, unseenMs: 700 }]);
    expect(detector.state().status).toBe("lost");
    expect(detector.push({ tMs: 1100, pose: STANDING })).toEqual([{ type: "found", tMs: 1100 }]);
    expect(detector.push({ tMs: 4100, pose: STANDING })).toEqual([
      { type: "lost", tMs: 4100, unseenMs: 3000 },
      { type: "found", tMs: 4100 },
    ]);
  });

  it.each([
    [1000, ["out step right", "lost", "found", "back step right"]],
    [3000, ["out step right", "lost", "abandoned step right", "found"]],
  ])("that loses a step for %i ms gives %j", (ms, signals) => {
    expect(watch(ready(), held([500, aside(280)], [ms, null], [500, STANDING]))).toEqual(signals);
  });

  it.each([500, 3000])("scores no step for a player found elsewhere for %i ms", (ms) => {
    const samples = held([500, STANDING], [3000, null], [ms, aside(400)], [3000, STANDING]);
    expect(watch(ready(), samples).filter((signal) => signal.startsWith("back"))).toEqual([]);
  });

  it("is ignored when a sample is late or not a number", () => {
    const detector = ready();
    watch(detector, held([1000, STANDING]));
    expect(watch(detector, held([900, aside(280)]))).toEqual([]);
    detector.push({ tMs: 1000, pose: aside(Number.NaN) });
    expect(detector.state().offset.xMm).toBe(0);
  });
});

describe("moving at all", () => {
  const moves = (detector, samples) =>
    samples.flatMap((sample) => detector.push(sample)).some(({ type }) => type === "moved");

  it("includes a step or a turn that is too small", () => {
    expect(moves(ready(), once(step("forward"), { extent: 100 }))).toBe(true);
    expect(moves(ready(), once(turn("left"), { extent: 12, crossTalk: 0 }))).toBe(true);
  });

  it.each([1, 2, 3, 4, 5])("excludes sway, jitter and spikes (seed %i)", (seed) => {
    const { samples } = simulateTrace(seed, USUAL_CONDITIONS.swaying);
    expect(moves(createDetector({ thresholds }), samples)).toBe(false);
  });
});

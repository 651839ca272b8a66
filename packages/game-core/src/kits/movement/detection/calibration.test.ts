import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { DEFAULT_REACH, REACH_LIMITS, STEP_DIRECTIONS, thresholdsOf } from "../vocabulary";
import { createPractice, createStandStill, judgePlacement, scaleThresholds } from "./calibration";
import { STANDING, sampled, scriptedSamples } from "./testing/script";
import { step } from "./testing/watch";

describe("placement", () => {
  it.each([
    [0, 2000, "good"],
    [0, 1100, "too_near"],
    [0, 3100, "too_far"],
    [-950, 2000, "too_left"],
    [950, 2000, "too_right"],
  ])("at %i, %i mm is %s", (xMm, zMm, placement) => {
    expect(judgePlacement({ ...STANDING, xMm, zMm }, DEFAULT_REACH)).toBe(placement);
  });

  it("asks for more room for larger steps, but always allows 2 m", () => {
    const largest = { stepMm: REACH_LIMITS.stepMm.max };
    expect(judgePlacement({ ...STANDING, zMm: 1400 }, DEFAULT_REACH)).toBe("good");
    expect(judgePlacement({ ...STANDING, zMm: 1400 }, largest)).toBe("too_near");
    expect(judgePlacement(STANDING, largest)).toBe("good");
  });
});

describe("standing still", () => {
  const stand = (ms: number, poseAt) => sampled(20, ms, poseAt).map(createStandStill().push).at(-1);

  it("takes two seconds, and gives the pose", () => {
    expect(stand(1000, () => STANDING)).toEqual({ progress: 0.5, neutral: null });
    expect(stand(2000, () => STANDING)).toEqual({ progress: 1, neutral: STANDING });
  });

  it("can be done by a child who wobbles 100 mm each way", () => {
    const state = stand(10_000, (tMs) => ({ ...STANDING, xMm: 100 * Math.sin(tMs / 300) }));
    expect(state.progress).toBe(1);
    expect(Math.abs(state.neutral.xMm)).toBeLessThan(30);
  });

  it("is not done by walking about, looking away or leaving", () => {
    const pacing = (tMs) => ({ ...STANDING, xMm: 500 * Math.sin(tMs / 800) });
    expect(stand(20_000, pacing).neutral).toBeNull();
    expect(stand(5000, () => ({ ...STANDING, yawDeg: 40 })).progress).toBe(0);
    expect(stand(5000, (tMs) => (tMs < 1500 ? STANDING : null)).progress).toBe(0);
  });
});

describe("practice", () => {
  const practise = (movement, made, extent: number) =>
    scriptedSamples([{ movement: made, startMs: 500, durationMs: 1500, extent }], 30).map(
      createPractice({ movement, reach: DEFAULT_REACH, neutral: STANDING }).push,
    );

  it.each([
    [step("left"), 105],
    [step("forward"), 350],
    [{ kind: "head_turn", direction: "up" }, 10],
  ])("sees %j of %i and gives its peak", (movement, extent) => {
    const states = practise(movement, movement, extent);
    expect([...new Set(states.map(({ phase }) => phase))]).toEqual(["waiting", "out", "done"]);
    expect(states.at(-1).peak.extent / extent).toBeCloseTo(1, 0.8);
  });

  it("goes on waiting through a wobble or another movement", () => {
    expect(practise(step("left"), step("left"), 60).at(-1).phase).toBe("waiting");
    expect(practise(step("left"), step("right"), 280).at(-1).phase).toBe("waiting");
  });
});

describe("scaling", () => {
  it("fits each practised direction within the clinician's limits", () => {
    const scaled = scaleThresholds(DEFAULT_REACH, [
      { movement: step("left"), extent: 120 },
      { movement: step("right"), extent: 500 },
      { movement: step("forward"), extent: 200 },
      { movement: { kind: "head_turn", direction: "left" }, extent: 35 },
    ]);
    expect(scaled).toEqual({
      outMm: { left: 105, right: 180, forward: 120, back: 150 },
      backMm: { left: 63, right: 108, forward: 72, back: 90 },
      turnDeg: { ...thresholdsOf(DEFAULT_REACH).turnDeg, left: 21 },
    });
  });

  it("gives whole numbers above the noise, with back inside out, for any settings", () => {
    const limits = Object.entries(REACH_LIMITS).map(([name, range]) => [name, fc.integer(range)]);
    const reaches = fc.record(Object.fromEntries(limits)).filter((r) => r.backMm < r.stepMm);
    const direction = fc.constantFrom(...STEP_DIRECTIONS);
    const property = fc.property(reaches, direction, fc.nat(1000), (reach, way, extent) => {
      const { outMm, backMm } = scaleThresholds(reach, [{ movement: step(way), extent }]);
      const [out, back] = [outMm[way], backMm[way]];
      expect([out, back].every(Number.isInteger)).toBe(true);
      expect(back).toBeLessThan(out);
      expect(out).toBeGreaterThanOrEqual(REACH_LIMITS.stepMm.min);
      expect(out * 100).toBeGreaterThanOrEqual(reach.stepMm * reach.smallestPercent);
      expect(out * 100).toBeLessThanOrEqual(reach.stepMm * reach.largestPercent);
    });
    fc.assert(property, { seed: 1 });
  });
});

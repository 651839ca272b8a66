import { describe, expect, it } from "vitest";
import { openRandom } from "../../engine/random";
import { createDetector } from "../../kits/movement/detection/detector";
import { STANDING, scriptedPose } from "../../kits/movement/detection/testing/script";
import { DEFAULT_REACH, thresholdsOf } from "../../kits/movement/vocabulary";
import { advance, INITIAL_PROGRESS } from "./progress";
import { openRound } from "./testing/round";

/**
 * Plays a round through the detector. On every beat the player sets off for whatever tile is lit,
 * and takes the whole beat to come back, so a cue that lit late would cost them a step.
 */
function playToABeat({ beatMs, perSecond, startLevel = 1 }) {
  const round = openRound({ startLevel });
  const detector = createDetector({ thresholds: thresholdsOf(DEFAULT_REACH), neutral: STANDING });
  const random = openRandom(perSecond);
  const jitter = (mm) => mm * (random.next() + random.next() - 1);
  const script = [];

  for (let frame = -perSecond; round.view().phase === "round"; frame++) {
    const tMs = (frame * 1000) / perSecond;
    const pose = scriptedPose(script.slice(-2), tMs);
    const seen = { ...pose, xMm: pose.xMm + jitter(12), zMm: pose.zMm + jitter(30) };
    for (const { type, movement } of detector.push({ tMs, pose: seen })) {
      if (type === "out" || type === "back") round.send(tMs, { type, movement, by: "camera" });
    }
    const startMs = script.length * beatMs;
    const { movement } = round.view().cue ?? {};
    if (tMs >= startMs) script.push({ movement, startMs, durationMs: beatMs });
    round.send(tMs, { type: "tick" });
  }
  round.send(200_000, { type: "rate", rating: 0 });
  return round.summary();
}

describe.each([15, 30, 60])("at %i samples a second", (perSecond) => {
  it.each([
    [1, 60],
    [2, 120],
    [3, 180],
  ])("a step a second at level %i scores all %i", (startLevel, steps) => {
    expect(playToABeat({ beatMs: 1_000, perSecond, startLevel }).trials).toBe(steps);
  });

  it.each([
    [1_450, 41, 1],
    [1_420, 42, 2],
  ])("a step every %i ms scores %i, which leads to level %i", (beatMs, steps, level) => {
    const summary = playToABeat({ beatMs, perSecond });
    expect([summary.trials, advance(INITIAL_PROGRESS, summary).level]).toEqual([steps, level]);
  });
});

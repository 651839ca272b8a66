import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { DEFAULT_REACH, thresholdsOf } from "../vocabulary";
import { completedMovements } from "./detector";
import { HARSH_CONDITIONS, USUAL_CONDITIONS } from "./testing/conditions";
import { score, scoreSimulated } from "./testing/score";
import { simulateTrace } from "./testing/simulator";

const thresholds = thresholdsOf(DEFAULT_REACH);
const stored = (name: string) =>
  readFileSync(new URL(`testing/simulated-traces/${name}`, import.meta.url), "utf8");

function sampleOf(line: string) {
  const [tMs, xMm, zMm, yawDeg, pitchDeg] = line.split(",").map(Number);
  return { tMs, pose: line.endsWith(",") ? null : { xMm, zMm, yawDeg, pitchDeg } };
}

it.each(["steady", "brisk-15fps", "drifting", "dropouts", "head-turns", "swaying-only"])(
  "finds all that %s.csv holds, and nothing else",
  (name) => {
    const trace = stored(`${name}.csv`).trim().split("\n").slice(1).map(sampleOf);
    const expected = JSON.parse(stored(`${name}.expected.json`)).map((movement) => ({
      ...movement,
      tMs: movement.t_ms,
    }));
    const detected = completedMovements(trace, { thresholds });
    expect(score(expected, detected)).toMatchObject({ found: expected.length, false: 0 });
  },
);

describe("on seeded traces", () => {
  const seeds = Number(process.env.STEP_SEEDS ?? 4);

  describe.each([
    [0.99, USUAL_CONDITIONS],
    [0.9, HARSH_CONDITIONS],
  ])("finds at least %d of the movements, with at most 1 in 100 false", (share, kinds) => {
    it.each(Object.entries(kinds))("%s", { timeout: seeds * 15_000 }, (name, conditions) => {
      const total = scoreSimulated(conditions, seeds);
      if (process.env.STEP_SEEDS) console.info(name, total);
      expect(total.found).toBeGreaterThanOrEqual(total.expected * share);
      expect(total.false).toBeLessThanOrEqual(total.expected * 0.01);
    });
  });

  it.each([1, 2, 3, 4])("seed %i gives the same movements at 15 and 60 a second", (seed) => {
    const [slow, fast] = [15, 60].map((perSecond) => {
      const conditions = { ...USUAL_CONDITIONS.brisk, headTurns: true, perSecond };
      return completedMovements(simulateTrace(seed, conditions).samples, { thresholds });
    });
    expect(slow).toHaveLength(40);
    expect(slow).toEqual(fast.map((movement) => ({ ...movement, tMs: expect.any(Number) })));
  });
});

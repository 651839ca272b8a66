import { describe, expect, it } from "vitest";
import { medianMs } from "../../engine/outcomes/observation";
import { replay } from "../../engine/play/run";
import { spaceWalkingContract as contract } from "./contract";
import { DEFAULT_WALK_SETTINGS, spaceWalking } from "./rules";
import { headerFor, stepsPerMinute, walk } from "./testing/round";

const options = { startLevel: 4, seed: 7 };
const events = walk({ stepMs: 1_500, spread: 0.3, leftFactor: 1.5, losses: 0.1 }, options);

describe("a recorded round", () => {
  it("passes its own schemas", () => {
    for (const event of events) {
      contract.event.parse(event);
      for (const input of event.inputs) contract.input.parse(input);
    }
    const summary = spaceWalking.summarise(events);
    const progress = spaceWalking.advance(spaceWalking.initialProgress, summary);
    expect(contract.progress.parse(progress).level).toBe(4);
  });

  it("replays exactly from its seed and inputs", () => {
    expect(replay(spaceWalking, headerFor(options), null, events)).toEqual(events);
  });

  it("shows a slower side", () => {
    const { left, right } = spaceWalking.summarise(events).steps;
    expect(medianMs(left.timesMs) / medianMs(right.timesMs)).toBeCloseTo(1.5, 0.5);
  });

  it("keeps its steps and their rate while its ending is missing", () => {
    const summary = spaceWalking.summarise(walk({ stepMs: 2_000 }).slice(0, 14));
    expect(summary).toMatchObject({ trials: 10, clockMs: 20_000, finished: false, begun: true });
    expect(stepsPerMinute(summary)).toBe(30);
  });
});

describe("figures", () => {
  it.each([
    [[900, 100], null],
    [[900, 100, 200], 200],
    [[900, 100, 200, 400], 300],
  ])("the median of %j is %s", (timesMs, median) => {
    expect(medianMs(timesMs)).toBe(median);
  });

  it("give no rate for a few seconds of play", () => {
    expect(stepsPerMinute({ trials: 3, clockMs: 2_000 })).toBeNull();
  });
});

it.each([
  [{ startLevel: 3, ceiling: 2 }, "cannot be above"],
  [{ stepDirections: [] }, "at least one direction"],
  [{ reach: { ...DEFAULT_WALK_SETTINGS.reach, backMm: 140 } }, "less than the step size"],
  [{ advice: "Call us\0" }, "not text"],
])("settings with %j are refused", (change, cause) => {
  const { error } = contract.settings.safeParse({ ...DEFAULT_WALK_SETTINGS, ...change });
  expect(error.issues[0].message).toContain(cause);
});

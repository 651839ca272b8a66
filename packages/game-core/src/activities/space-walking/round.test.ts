import { describe, expect, it } from "vitest";
import { payloadsOf } from "../../kits/movement/events";
import { spaceWalking } from "./rules";
import { openRound, stepsPerMinute, walk } from "./testing/round";

const OPPOSITE = { left: "right", right: "left", forward: "back", back: "forward" };

describe("a complete step", () => {
  it("is out to the lit tile and back, and lights the next tile at once", () => {
    const round = openRound();
    const { movement } = round.cue();
    round.send(400, { type: "out", movement, by: "camera" });
    expect(round.view()).toMatchObject({ steps: 0, cue: { number: 1, out: true } });
    round.send(900, { type: "back", movement, by: "camera" });
    expect(round.view()).toMatchObject({ steps: 1, cue: { number: 2, out: false } });
    expect(round.events.at(-1).payload).toEqual({
      direction: movement.direction,
      input: "camera",
      clockMs: 900,
      outMs: 400,
      totalMs: 900,
      unbroken: true,
    });
  });

  it("is not made by a wrong step, which leaves no trace", () => {
    const round = openRound();
    const before = round.state();
    const movement = { kind: "step", direction: OPPOSITE[round.cue().movement.direction] };
    round.send(400, { type: "out", movement, by: "camera" });
    round.send(900, { type: "back", movement, by: "camera" });
    expect(round.state()).toBe(before);
    round.move(2_000);
    expect(round.events.at(-1).inputs.map(({ at }) => at)).toEqual([0, 1_900, 2_000]);
  });

  it("is not made by one that the detector gave up on", () => {
    const round = openRound();
    const { movement } = round.cue();
    round.send(400, { type: "out", movement, by: "camera" });
    round.send(5_000, { type: "abandoned" });
    round.send(6_000, { type: "back", movement, by: "camera" });
    expect(round.view()).toMatchObject({ steps: 0, cue: { number: 1, out: false } });
  });

  it("is not made by a head turn the same way", () => {
    const round = openRound({ stepDirections: ["left"] });
    const movement = { kind: "head_turn", direction: "left" };
    round.send(400, { type: "out", movement, by: "camera" });
    round.send(900, { type: "back", movement, by: "camera" });
    expect(round.view().steps).toBe(0);
  });

  it("comes equally often in each chosen direction, and never three times running", () => {
    const stepDirections = ["left", "right", "back"];
    const events = walk({ stepMs: 990 }, { stepDirections });
    const directions = payloadsOf(events, "step").map(({ direction }) => direction);
    for (const one of stepDirections) {
      expect(directions.filter((direction) => direction === one)).toHaveLength(20);
    }
    expect(directions.join()).not.toMatch(/(\w+),\1,\1/);
  });
});

describe("the clock", () => {
  it.each([
    [1, 60],
    [2, 120],
    [3, 180],
  ])("never holds back a player who makes a step a second at level %i", (startLevel, steps) => {
    const round = openRound({ startLevel });
    for (let second = 1; second <= steps; second++) round.move(second * 1_000);
    round.send(steps * 1_000, { type: "tick" });
    expect(round.summary()).toMatchObject({ trials: steps, finished: true });
    expect(stepsPerMinute(round.summary())).toBe(60);
  });

  it("scores nothing for a step that ends after time, even before the tick arrives", () => {
    const round = openRound();
    for (let second = 1; second < 60; second++) round.move(second * 1_000);
    round.move(60_001);
    expect(round.view().phase).toBe("rating_after");
    expect(round.summary()).toMatchObject({ trials: 59, clockMs: 60_000, finished: true });
  });

  it("stands still from the last good frame until tracking returns", () => {
    const round = openRound();
    round.move(1_000);
    round.send(2_300, { type: "lost", agoMs: 300 });
    round.move(3_000);
    expect(round.view()).toMatchObject({ steps: 1, lost: true });
    round.send(4_000, { type: "found" });
    round.move(4_500);
    expect(round.events.at(-1).payload).toMatchObject({ clockMs: 2_500, unbroken: false });
    round.send(5_000, { type: "frames", frames: 150, tracked: 90 });
    round.send(5_000, { type: "stop", reason: "fatigue" });
    const { tracking, steps } = round.summary();
    expect(tracking).toEqual({ frames: 150, tracked: 90, losses: 1, lostMs: 2_000 });
    expect(Object.values(steps).flatMap(({ timesMs }) => timesMs)).toEqual([1_000]);
  });

  it("stands still through a pause and the countdown after it", () => {
    const round = openRound();
    const { movement } = round.cue();
    round.send(500, { type: "out", movement, by: "camera" });
    round.send(1_000, { type: "pause" });
    expect(round.deadline()).toBeNull();
    round.send(90_000, { type: "resume" });
    round.send(91_000, { type: "back", movement, by: "camera" });
    round.send(93_000, { type: "tick" });
    expect(round.view()).toMatchObject({ steps: 0, cue: { movement, out: false } });
    round.move(94_000);
    expect(round.events.at(-1).payload).toMatchObject({ clockMs: 2_000, unbroken: false });
  });
});

describe("head turns", () => {
  it("follow every step at level 4, and earn no point", () => {
    const events = walk({ stepMs: 1_000 }, { startLevel: 4 });
    const kinds = events.map(({ kind }) => kind).filter((kind) => /step|turn/.test(kind));
    expect(kinds.join()).toMatch(/^(step,head_turn,)+step$/);
    expect(spaceWalking.summarise(events)).toMatchObject({ trials: 90, headTurns: 89 });
  });

  it("are confirmed by the supporter when the steps come from a mat", () => {
    const round = openRound({ startLevel: 4 }, "mat");
    round.move(1_000, "mat");
    round.move(2_000, "mat");
    expect(round.view().headTurns).toBe(0);
    round.send(2_500, { type: "confirm", cue: 2 });
    expect(round.events.at(-1)).toMatchObject({
      kind: "head_turn",
      payload: { input: "supporter", outMs: null },
    });
  });
});

describe("a round of twenty steps", () => {
  it.each([
    [1, 0],
    [4, 20],
  ])("has no clock to beat at level %i", (startLevel, headTurns) => {
    const events = walk({ stepMs: 12_000 }, { form: "twenty_steps", startLevel });
    expect(spaceWalking.summarise(events)).toMatchObject({
      trials: 20,
      headTurns,
      stopReason: "completed",
    });
  });
});

describe("the fallback", () => {
  it("records which input made each step", () => {
    const round = openRound({}, "supporter");
    round.send(1_000, { type: "confirm", cue: 1 });
    round.move(2_000, "keys");
    round.move(3_000, "mat");
    round.move(4_000, "camera");
    expect(payloadsOf(round.events, "step").map(({ input }) => input)).toEqual([
      "supporter",
      "keys",
      "pad",
    ]);
  });

  it("counts a confirmation only for the cue that it names", () => {
    const round = openRound({}, "supporter");
    round.send(1_000, { type: "confirm", cue: 1 });
    round.send(1_010, { type: "confirm", cue: 1 });
    expect(round.view().steps).toBe(1);
  });

  it("is shut out while the camera is in use, and can take over from a pause", () => {
    const round = openRound();
    round.move(1_000, "keys");
    round.send(1_500, { type: "confirm", cue: 1 });
    round.move(2_000);
    round.send(2_000, { type: "lost", agoMs: 0 });
    round.send(9_000, { type: "ready", input: "supporter", thresholds: null });
    round.send(12_000, { type: "tick" });
    round.send(13_000, { type: "confirm", cue: 2 });
    expect(round.summary()).toMatchObject({ trials: 2, inputs: ["camera", "supporter"] });
  });
});

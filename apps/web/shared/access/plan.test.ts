import { DEFAULT_ACCESS_PROFILE } from "@playpath/game-core";
import { expect, test } from "vitest";
import { planFor } from "./plan";
import { assign, DEFAULT_SWITCHES } from "./scan/switches";

const learner = (changes, switches = DEFAULT_SWITCHES) => ({
  profile: { ...DEFAULT_ACCESS_PROFILE, ...changes },
  switches,
});

test("scanning and dwell are off unless a profile asks for them", () => {
  const learners = ["direct", "aac", "supporter"].map((method) => learner({ method }));
  expect(planFor(learners)).toEqual({ scan: null, dwellMs: null, holdMs: 0 });
});

test("a shared page serves every learner's method and switches, at the slowest pace", () => {
  const plan = planFor([
    learner({ method: "auto_scan", scanIntervalMs: 1000 }),
    learner({ method: "auto_scan", scanIntervalMs: 4000 }, ["gamepad:2", "key:Enter"]),
    learner({ method: "step_scan", minimumCueMs: 5000 }, ["key:Digit1", "key:Digit2"]),
    learner({ method: "dwell", dwellMs: 900 }),
  ]);
  expect(plan).toEqual({
    dwellMs: 900,
    holdMs: 0,
    scan: {
      intervalMs: 4000,
      minimumCueMs: 0,
      spoken: false,
      screen: false,
      whileHeld: false,
      move: ["key:Digit1"],
      choose: ["key:Space", "gamepad:2", "key:Digit2"],
    },
  });
});

test("on a shared page, one learner's whole-screen switch or hold takes no press from another", () => {
  const tapper = learner({
    method: "auto_scan",
    screenSwitch: true,
    holdToScan: true,
    minimumHoldMs: 900,
  });
  expect(planFor([tapper, tapper])).toMatchObject({
    holdMs: 900,
    scan: { screen: true, whileHeld: true },
  });
  expect(planFor([tapper, learner({ method: "auto_scan" })])).toMatchObject({
    holdMs: 0,
    scan: { screen: false, whileHeld: false },
  });
  expect(planFor([tapper, learner({})]).scan.screen).toBe(false);
});

test("mute silences spoken scanning", () => {
  const spoken = (muted) =>
    planFor([learner({ method: "auto_scan", spokenScanning: true, muted })]).scan.spoken;
  expect([spoken(false), spoken(true)]).toEqual([true, false]);
});

test("no switch can be given both jobs", () => {
  expect(assign(DEFAULT_SWITCHES, 0, "key:Enter")).toEqual(["key:Enter", "key:Space"]);
  expect(assign(DEFAULT_SWITCHES, 1, "key:Space")).toEqual(["key:Enter", "key:Space"]);
  expect(assign(DEFAULT_SWITCHES, 1, "mouse:2")).toEqual(["key:Space", "mouse:2"]);
});

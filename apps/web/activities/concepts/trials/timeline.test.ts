import { expect, test } from "vitest";
import { timelineOf } from "./timeline";

const attempt = (trial, number, level = 1, levelAfter = level) => ({
  kind: "trial",
  trial,
  attempt: number,
  level,
  levelAfter,
});
const override = (levelBefore, levelAfter) => ({ kind: "override", levelBefore, levelAfter });

const told = (...entries) =>
  timelineOf(entries.map((entry, seq) => ({ ...entry, seq }))).map((moment) =>
    moment.kind === "trial"
      ? `trial ${moment.first.trial}: ${moment.attempts.map((one) => one.attempt)}`
      : `${moment.kind} ${moment.levelBefore} to ${moment.levelAfter}`,
  );

test("retries are grouped under their trial", () => {
  expect(told(attempt(1, 1), attempt(1, 2), attempt(1, 3), attempt(2, 1))).toEqual([
    "trial 1: 1,2,3",
    "trial 2: 1",
  ]);
});

test("a change of level is told once, after the retries of the trial that caused it", () => {
  expect(told(attempt(1, 1, 3, 2), attempt(1, 2, 3, 2), attempt(2, 1, 2))).toEqual([
    "trial 1: 1,2",
    "level 3 to 2",
    "trial 2: 1",
  ]);
});

test("an override between a trial's attempts neither splits it nor passes for adaptation", () => {
  expect(told(attempt(1, 1), override(1, 3), attempt(1, 2, 1, 3), attempt(2, 1, 3))).toEqual([
    "trial 1: 1,2",
    "override 1 to 3",
    "trial 2: 1",
  ]);
});

test("a retry whose first attempt has not arrived is still shown", () => {
  expect(told(attempt(1, 1), attempt(2, 2))).toEqual(["trial 1: 1", "trial 2: 2"]);
});

test("an entry that was taken back stays in its trial, and moves no level", () => {
  const takenBack = { ...attempt(1, 1, 1, 2), corrected: true };
  expect(told(takenBack, attempt(1, 1, 1))).toEqual(["trial 1: 1,1"]);
});

test("a gap in the events invents no change of level", () => {
  expect(told(attempt(1, 1, 1), attempt(5, 1, 2))).toEqual(["trial 1: 1", "trial 5: 1"]);
});

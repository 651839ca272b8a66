import { expect, test } from "vitest";
import { chartPoints } from "./goal-chart";

test("a phase line is named for the goal's phase, or for the level that brought other settings", () => {
  const points = [
    { phase: "baseline", level: 1, changes: [] },
    { phase: "teaching", level: 1, changes: [] },
    { phase: "teaching", level: 2, changes: ["roundMs"] },
    { phase: "teaching", level: 2, changes: ["reach"] },
    { phase: "teaching", level: 3, changes: [] },
    { phase: "teaching", level: 4, changes: ["inputMethod"] },
  ];
  expect(chartPoints({ points }).map(({ changes }) => changes.join())).toEqual([
    ...["", "phase", "level"],
    ...["reach", "", "inputMethod"],
  ]);
});

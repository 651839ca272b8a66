import { DEFAULT_SET_SETTINGS, setTherapy } from "@playpath/game-core/set";
import { afterAll, expect, it } from "vitest";
import { firstResults, openTestWorld } from "../../testing";
import { csvRowsIn, exported } from "../../testing/exports";
import { readReplay } from "../replay/replay";
import { readPlaySessionResults } from "./play-session";

const world = await openTestWorld();
afterAll(world.close);
const { clinician } = await world.addClinic();

it("honours a correction and a supporter's help in figures, rung, replay and export", async () => {
  const learner = await world.enrol(clinician);
  const { learnerId } = learner;
  const set = await world.addActivity(clinician, learner, setTherapy, DEFAULT_SET_SETTINGS);
  const right = ({ answer, presentation }) => ({
    type: "select",
    slot: answer[0],
    mode: "pointing",
    presentation,
  });
  // The fifth claim earns the second rung, and is taken back once that has been dealt.
  const script = [
    ...Array(5).fill(right),
    () => ({ type: "undo" }),
    ({ presentation }) => ({ type: "prompt", level: "verbal_cue", presentation }),
    right,
    () => ({ type: "stop", reason: "learner_stop" }),
  ];
  const { playSession } = await set.playAndUpload(({ phase, puzzle }) => {
    if (phase === "ready") return { afterMs: 500, input: { type: "begin", mode: "touch" } };
    return phase === "searching" ? { afterMs: 500, input: script.shift()(puzzle) } : null;
  });

  expect(await firstResults(clinician, learnerId, "set")).toMatchObject({
    level: 1,
    levelChanges: [],
    points: [{ trials: 5, score: 4, helped: 1 }],
  });
  const marks = [false, false, false, false, true, false];
  const { entries } = (await readPlaySessionResults(clinician, playSession.id)).own;
  expect(entries.map(({ takenBack }) => takenBack)).toEqual(marks);
  const replay = await readReplay(clinician, playSession.id);
  expect([replay.shortfall, replay.answers.map(({ takenBack }) => takenBack)]).toEqual([
    null,
    marks,
  ]);

  const rows = csvRowsIn(await exported(clinician, { format: "trials", learnerIds: [learnerId] }));
  expect(rows.slice(4)).toMatchObject([
    { trial: "5", taken_back: "TRUE", counts: "FALSE" },
    {
      trial: "5",
      taken_back: "FALSE",
      counts: "TRUE",
      outcome: "prompted",
      prompt_level: "verbal_cue",
    },
  ]);
});

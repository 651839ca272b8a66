import { DEFAULT_SET_SETTINGS, setTherapy } from "@playpath/game-core/set";
import { afterAll, expect, it } from "vitest";
import { openTestWorld } from "../../testing";
import { readPlaySessionResults } from "./play-session";

const world = await openTestWorld();
afterAll(world.close);
const { clinician } = await world.addClinic();

it("audits a view of concept play as a play session's, and any other as of trials", async () => {
  const learner = await world.enrol(clinician);
  const set = await world.addActivity(clinician, learner, setTherapy, DEFAULT_SET_SETTINGS);
  async function auditedAs({ playSession: { id } }) {
    await readPlaySessionResults(clinician, id);
    const entries = await world.auditOf(learner.learnerId);
    return entries.filter(({ subjectId }) => subjectId === id).map(({ action }) => action);
  }
  const script = [
    { type: "begin", mode: "touch" },
    { type: "stop", reason: "learner_stop" },
  ];
  const stops = () => (script.length > 0 ? { afterMs: 500, input: script.shift() } : null);

  expect(await auditedAs(await learner.playAndUpload())).toEqual(["play_session.read"]);
  expect(await auditedAs(await set.playAndUpload(stops))).toEqual(["trials.read"]);
});

import { afterAll, describe, expect, it } from "vitest";
import { chooseLevel } from "../../programs/assignments";
import { programForDevice } from "../../programs/delivery";
import { excludePlaySession } from "../../recording/play-sessions";
import { recordUpload } from "../../recording/uploads";
import { openTestWorld } from "../../testing";

const world = await openTestWorld();
afterAll(world.close);
const { clinician } = await world.addClinic();

/** Three trials are enough to rise one level from Discriminate's own, which is 2. */
const enrol = () => world.enrol(clinician, { trials: 3 });
const levelOf = async ({ device }) =>
  (await programForDevice(device)).assignments[0].progress.level;

describe("the level to resume at", () => {
  it("is where the last play session ended", async () => {
    const learner = await enrol();
    await learner.playAndUpload();
    const next = await learner.playAndUpload();
    expect(next.events[0].payload.difficulty).toBe(3);
    expect(await levelOf(learner)).toBe(4);
  });

  it("follows the order of play, not of upload", async () => {
    const learner = await enrol();
    const earlier = await learner.play({ ability: "mastered" });
    await learner.playAndUpload({ ability: "prompted" });
    await recordUpload(learner.device, earlier);
    expect(await levelOf(learner)).toBe(2);
  });

  it("is not moved by just trying it", async () => {
    const learner = await enrol();
    await learner.playAndUpload({ justTrying: true });
    expect(await levelOf(learner)).toBeNull();
  });

  it("is worked out again when a play session is excluded, and when it is counted again", async () => {
    const learner = await enrol();
    await learner.playAndUpload();
    const playSessionId = (await learner.playAndUpload()).playSession.id;
    await excludePlaySession(clinician, { playSessionId, reason: "A sibling played" });
    expect(await levelOf(learner)).toBe(3);
    await excludePlaySession(clinician, { playSessionId, reason: null });
    expect(await levelOf(learner)).toBe(4);
  });

  it("is a clinician's choice over play begun before it, but not over play since", async () => {
    const learner = await enrol();
    const offline = await learner.play();
    await chooseLevel(clinician, learner.assignmentId, 1);
    await recordUpload(learner.device, offline);
    expect(await levelOf(learner)).toBe(1);
    await learner.playAndUpload();
    expect(await levelOf(learner)).toBe(2);
  });

  it("cannot be set beyond the ladder", async () => {
    const { assignmentId } = await enrol();
    await expect(chooseLevel(clinician, assignmentId, 6)).rejects.toThrow("from 1 to 5");
  });
});

import { afterAll, describe, expect, it } from "vitest";
import { backendOf } from "../auth/actor";
import { editLearner } from "../caseload/learners";
import { readLink } from "../learners/links";
import { setSafeguards } from "../learners/needs";
import { LEARNER, openTestWorld, planFor } from "../testing";
import {
  assign,
  pauseAssignment,
  removeAssignment,
  reorderProgram,
  reviseAssignment,
} from "./assignments";
import { confirmReceived, programForDevice, readDevices } from "./delivery";
import { readProgram } from "./program";

const world = await openTestWorld();
afterAll(world.close);
const { clinician } = await world.addClinic();

const add = ({ learnerId }, plans, acknowledgePilot = true, by = clinician) =>
  assign(by, { learnerId, activity: "concepts", plans, acknowledgePilot });
const revise = ({ assignmentId }, revision, settings) =>
  reviseAssignment(clinician, {
    assignmentId,
    revision,
    plan: planFor(settings),
    acknowledgePilot: false,
  });
const offered = async ({ device }) =>
  (await programForDevice(device)).assignments.map(({ id }) => id);

describe("assigning", () => {
  it("needs a pilot to be acknowledged, until the clinic has given every sign-off", async () => {
    const reviewer = (await world.addClinic()).clinician;
    const [theirs, ours] = [await world.enrol(reviewer), await world.enrol(clinician)];
    await expect(add(theirs, [planFor()], false, reviewer)).rejects.toThrow("pilot");

    const { db, now } = backendOf(reviewer);
    const disciplines =
      "slp accessibility cultural_language safeguarding privacy technical native_language".split(
        " ",
      );
    const by = { clinicId: reviewer.clinicId, staffId: reviewer.id, signedAt: now() };
    await db.signOff.createMany({
      data: (await db.release.findMany()).flatMap(({ id: releaseId }) =>
        disciplines.map((discipline) => ({ ...by, releaseId, discipline })),
      ),
    });
    await add(theirs, [planFor()], false, reviewer);
    expect(await readProgram(reviewer, theirs.learnerId)).toMatchObject([
      { pilot: false },
      { pilot: false },
    ]);
    await expect(add(ours, [planFor()], false)).rejects.toThrow("pilot");
  });

  it.each([
    [{ targets: ["unicorn"] }, "unicorn: this concept is missing"],
    [{ fieldSize: 5 }, "fieldSize"],
    [{ template: "probe", fieldSize: 1 }, "A probe needs at least two cards"],
  ])("refuses %j by its cause, and saves no part", async (settings, cause) => {
    const learner = await world.enrol(clinician);
    await expect(add(learner, [planFor(), planFor(settings)])).rejects.toThrow(cause);
    expect(await offered(learner)).toEqual([learner.assignmentId]);
  });
});

describe("a program", () => {
  it("keeps its link through every edit", async () => {
    const learner = await world.enrol(clinician);
    await revise(learner, 1, { trials: 5 });
    await add(learner, [planFor()]);
    await removeAssignment(clinician, learner.assignmentId, true);
    expect(await readLink(clinician, learner.learnerId)).toEqual(learner.link);
  });

  it("does not take an edit of a stale copy, or a change of game", async () => {
    const learner = await world.enrol(clinician);
    await revise(learner, 1, { trials: 5 });
    await expect(revise(learner, 1, { trials: 6 })).rejects.toMatchObject({ code: "conflict" });
    await expect(revise(learner, 2, { template: "probe" })).rejects.toThrow("cannot change");
  });

  it("reaches the device in order, without what is paused or removed", async () => {
    const learner = await world.enrol(clinician);
    const a = learner.assignmentId;
    const [b, c] = await add(learner, [planFor(), planFor()]);
    await removeAssignment(clinician, b, true);
    await reorderProgram(clinician, learner.learnerId, [c, a]);
    expect(await offered(learner)).toEqual([c, a]);
    await removeAssignment(clinician, b, false);
    await pauseAssignment(clinician, c, true);
    expect(await offered(learner)).toEqual([b, a]);
  });

  it("tells the device no name or reference", async () => {
    const { learnerId, device } = await world.enrol(clinician);
    const identity = { firstName: "Zebedee", lastName: "Quillfeather", reference: "REF-00417" };
    await editLearner(clinician, learnerId, { ...LEARNER, ...identity });
    expect(JSON.stringify(await programForDevice(device))).not.toMatch(/Zebedee|Quill|REF-/);
  });

  it("shows whether the device has received a change, which play is not", async () => {
    const learner = await world.enrol(clinician);
    const upToDate = async () => (await readDevices(clinician, learner.learnerId))[0].upToDate;
    const receive = async () =>
      confirmReceived(learner.device, (await programForDevice(learner.device)).fingerprint);

    expect(await upToDate()).toBe(false);
    await receive();
    await learner.playAndUpload();
    expect(await upToDate()).toBe(true);
    await revise(learner, 1, { trials: 5 });
    expect(await upToDate()).toBe(false);
  });
});

describe("exclusions", () => {
  const exclude = ({ learnerId }, excludedConcepts, excludedCategories = []) =>
    setSafeguards(clinician, {
      learnerId,
      excludedConcepts,
      excludedCategories,
      precaution: "",
      offlineDays: 14,
    });

  it.each(["discrimination", "natural_routine", "probe"])(
    "keep a concept and a whole category out of %s, as target and distractor",
    async (template) => {
      const learner = await world.enrol(clinician, {
        template,
        targets: ["milk", "ball"],
        trials: 40,
      });
      await exclude(learner, ["dog"], ["food"]);
      const { events, playSession } = await learner.playAndUpload();
      expect(events).toHaveLength(41);
      expect(JSON.stringify([events, playSession.manifest])).not.toMatch(
        /milk|juice|"tea|water|dog/,
      );
    },
  );

  it("stop an assignment whose only target is excluded, and say why", async () => {
    const learner = await world.enrol(clinician);
    await exclude(learner, ["milk"]);
    expect((await programForDevice(learner.device)).assignments).toMatchObject([
      { manifest: null },
    ]);
    expect((await readProgram(clinician, learner.learnerId))[0].problems.join()).toMatch(
      /excluded/,
    );
    await expect(add(learner, [planFor()])).rejects.toThrow("excluded");
  });
});

import { randomUUID } from "node:crypto";
import { concepts } from "@playpath/game-core/concepts";
import { defaultSettings } from "@playpath/game-core/language";
import { ABILITIES, conceptLearner } from "@playpath/game-core/simulation";
import { DEFAULT_WALK_SETTINGS, spaceWalking } from "@playpath/game-core/space-walking";
import { simulatedWalker } from "@playpath/game-core/space-walking/contract";
import { afterAll, describe, expect, it } from "vitest";
import * as clinic from "..";
import { backendOf } from "../auth/actor";
import { openTestWorld, pictureOf } from "../testing";
import { restoreAfter } from "../testing/restore";

const world = await openTestWorld();
afterAll(world.close);
const { db } = backendOf(world.service.operator);

async function enrol() {
  const { clinician } = await world.addClinic();
  return { clinician, ...(await world.enrol(clinician)) };
}
const addWalking = (at) => world.addActivity(at.clinician, at, spaceWalking, DEFAULT_WALK_SETTINGS);
const falling = () => simulatedWalker({ stepMs: 2_000, after: { steps: 4, comes: "fall" } });
const attention = async ({ clinician }) =>
  (await clinic.readToday(clinician)).attention.map(({ reason }) => reason);
const isHeld = async ({ device }) =>
  (await clinic.programForDevice(device)).assignments.at(-1).held;
const stored = ({ events }) => ({ stored: events.length, quarantined: 0 });

const [assigned, photographed, revised, halved, fallen, sibling] = [
  ...[await enrol(), await enrol(), await enrol()],
  ...[await enrol(), await enrol(), await enrol()],
];
const walking = await addWalking(fallen);
const unsent = {};

const report = await restoreAfter(world, async () => {
  unsent.walk = await (await addWalking(assigned)).play(falling());
  const settings = defaultSettings("discrimination", ["milk"]);
  const game = await world.addActivity(assigned.clinician, assigned, concepts, settings);
  unsent.game = await game.play(conceptLearner(() => ABILITIES.mastered));

  const photo = { learnerId: photographed.learnerId, conceptKey: "milk", role: "variation" };
  await clinic.addOwnPhoto(photographed.clinician, photo, await pictureOf("teal"));
  unsent.withPhoto = await photographed.play();

  for (const paused of [true, false]) {
    await clinic.pauseAssignment(revised.clinician, revised.assignmentId, paused);
  }
  unsent.revised = await revised.play();

  unsent.half = await halved.play();
  await clinic.recordUpload(halved.device, {
    ...unsent.half,
    events: unsent.half.events.splice(0, 4),
  });

  await walking.playAndUpload(falling());

  const lost = await world.enrol(sibling.clinician);
  unsent.ofLost = { ...(await lost.play()), playedAs: lost.learnerId };
  await (await addWalking({ ...sibling, ...lost })).playAndUpload(falling());
});

describe("play from before a restore", () => {
  it("is recorded under an assignment that the backup lacks, which is not offered again", async () => {
    const { device, clinician, learnerId } = assigned;
    for (const play of [unsent.walk, unsent.game]) {
      expect(await clinic.recordUpload(device, play)).toMatchObject(stored(play));
      const { playSession } = await clinic.readPlaySession(clinician, play.playSession.id);
      expect(playSession).toMatchObject({ startedAt: play.playSession.startedAt });
    }
    expect(await clinic.unseenConcerns(clinician)).toMatchObject([{ concern: "fall" }]);
    const [walking] = await clinic.readResults(clinician, { learnerId, activity: "space_walking" });
    expect(walking.assignments).toHaveLength(1);
    expect((await clinic.programForDevice(device)).assignments).toHaveLength(1);
  });

  it("counts without a release that the backup lacks", async () => {
    const { device, clinician } = photographed;
    const play = unsent.withPhoto;
    expect(await clinic.recordUpload(device, play)).toMatchObject(stored(play));
    const { entries } = (await clinic.readPlaySessionResults(clinician, play.playSession.id)).own;
    expect(entries).toHaveLength(play.events.length - 1);
    expect((await clinic.readReplay(clinician, play.playSession.id)).shortfall).toBe("content");
  });

  it("does not outrank a level chosen since, whatever its revision was", async () => {
    const { device, clinician, assignmentId } = revised;
    await clinic.chooseLevel(clinician, assignmentId, 1);
    expect(await clinic.recordUpload(device, unsent.revised)).toMatchObject(stored(unsent.revised));
    const { progress } = await db.assignment.findUnique({ where: { id: assignmentId } });
    expect(progress.level).toBe(1);
  });

  it("shows the gap where its first half was", async () => {
    expect(await clinic.recordUpload(halved.device, unsent.half)).toMatchObject(
      stored(unsent.half),
    );
    const { playSession } = await clinic.readPlaySession(
      halved.clinician,
      unsent.half.playSession.id,
    );
    expect(playSession).toMatchObject({ missingEvents: 4, stopReason: "completed" });
  });

  it("is held for a learner who was added again, and is refused for one who was never lost", async () => {
    const { clinician } = sibling;
    const added = await world.enrol(clinician);
    const mistaken = { ...unsent.ofLost, playedAs: sibling.learnerId };
    await expect(clinic.recordUpload(added.device, mistaken)).rejects.toThrow("another learner's");

    const { events } = unsent.ofLost;
    expect(await clinic.recordUpload(added.device, unsent.ofLost)).toMatchObject({
      held: events.length,
    });
    await clinic.settleHeldEvents(clinician, added.learnerId, true);
    expect((await clinic.listPlaySessions(clinician, added.learnerId)).playSessions).toMatchObject([
      { startedAt: unsent.ofLost.playSession.startedAt, stopReason: "completed", missingEvents: 0 },
    ]);
  });
});

describe("a fall whose play is not in the record", () => {
  it("still holds the game and is on Today after a restore, until a clinician has looked", async () => {
    const { clinician, learnerId } = fallen;
    expect([...report.flagged.concern]).toEqual([learnerId]);
    expect([await isHeld(fallen), (await attention(fallen))[0]]).toEqual([true, "lost_concern"]);

    expect(await clinic.unseenConcerns(clinician)).toMatchObject([{ learnerId, concern: "lost" }]);

    const { lostConcerns } = await clinic.readSetAside(clinician, learnerId);
    await clinic.markLostConcernSeen(clinician, learnerId, lostConcerns[0].playSessionId);
    expect(await isHeld(fallen)).toBe(false);
    expect(await attention(fallen)).not.toContain("lost_concern");
    expect(await clinic.unseenConcerns(clinician)).toEqual([]);
  });

  it("is told to the operator when the backup lacks the learner", () => {
    expect(report.concernsOfStrangers).toHaveLength(1);
  });

  it("is on Today when its upload is quarantined, as an unknown assignment's is after the restore", async () => {
    const { playSession, events } = await walking.play(falling());
    const upload = { playSession: { ...playSession, assignmentId: randomUUID() }, events };
    expect(await clinic.recordUpload(fallen.device, upload)).toMatchObject({ stored: 0 });
    expect([await isHeld(fallen), (await attention(fallen))[0]]).toEqual([true, "lost_concern"]);
  });
});

import { readFileSync } from "node:fs";
import { AVATARS } from "@playpath/game-core";
import { afterAll, expect, it } from "vitest";
import { backendOf } from "../auth/actor";
import { shareLearners, transferLearners } from "../caseload/care-teams";
import { listLearners } from "../caseload/caseload";
import { addLearner, archiveLearners, editLearner } from "../caseload/learners";
import { programForDevice } from "../programs/delivery";
import { handOver } from "../staff/staff-changes";
import { LEARNER, openTestWorld } from "../testing";
import { avatarBeside } from "./avatars";
import { pairDevice, readLink } from "./links";
import { setSafeguards } from "./needs";

const world = await openTestWorld();
afterAll(world.close);
const { db } = backendOf(world.service.operator);

async function add(clinician, count) {
  const ids = [];
  while (ids.length < count) ids.push((await addLearner(clinician, LEARNER)).id);
  return ids;
}
const avatarsOf = async (clinician) =>
  Object.fromEntries((await listLearners(clinician)).map(({ id, avatar }) => [id, avatar]));
const distinct = async (clinician) => new Set(Object.values(await avatarsOf(clinician))).size;

it("differ across sixty learners who were added, shared, transferred or handed over", async () => {
  const { clinician, colleague, admin } = await world.addClinic();
  await add(clinician, 30);
  const theirs = await add(colleague, 30);
  const before = await avatarsOf(clinician);
  expect(await distinct(clinician)).toBe(30);

  await shareLearners(colleague, theirs.slice(0, 10), clinician.id);
  expect([await distinct(clinician), await distinct(colleague)]).toEqual([40, 30]);
  await transferLearners(colleague, theirs.slice(10, 20), clinician.id);
  expect(await distinct(clinician)).toBe(50);
  const leaver = await db.staff.findUniqueOrThrow({ where: { id: colleague.id } });
  await db.$transaction((tx) => handOver(tx, admin, leaver, clinician.id));
  expect(await distinct(clinician)).toBe(60);
  expect(await avatarsOf(clinician)).toMatchObject(before);
});

it("differ after a return from the archive, and an edit cannot take one that is in use", async () => {
  const { clinician } = await world.addClinic();
  const [returning] = await add(clinician, 1);
  await archiveLearners(clinician, [returning], true);
  await add(clinician, 1);
  await archiveLearners(clinician, [returning], false);
  expect(await distinct(clinician)).toBe(2);
  const { [returning]: own } = await avatarsOf(clinician);
  const edit = async (avatar) =>
    (await editLearner(clinician, returning, { ...LEARNER, avatar })).avatar;
  expect([await edit(LEARNER.avatar), await edit("crown")]).toEqual([own, "crown"]);
});

it("differ on a device, and a repeated request changes nothing more", async () => {
  const { clinician } = await world.addClinic();
  const { device, learnerId } = await world.enrol(clinician);
  await add(clinician, 2);
  expect(await avatarBeside(device, ["rocket"])).toBe("leaf");
  const avatar = await avatarBeside(device, ["leaf", "star"]);
  expect(["leaf", "star"]).not.toContain(avatar);
  expect(await avatarBeside(device, ["leaf", "star"])).toBe(avatar);
  expect(await avatarsOf(clinician)).toMatchObject({ [learnerId]: avatar });
  expect(await distinct(clinician)).toBe(3);
});

const exclude = (clinician, learnerId, exclusions) =>
  setSafeguards(clinician, {
    learnerId,
    excludedConcepts: [],
    excludedCategories: [],
    precaution: "",
    offlineDays: 14,
    ...exclusions,
  });

it.each([
  ["fish", { excludedConcepts: ["fish"] }, "rabbit"],
  ["turtle", { excludedCategories: ["animal"] }, "house"],
  ["sailboat", { excludedCategories: ["vehicle"] }, "mountain"],
  ["dice", { excludedCategories: ["toy"] }, "scissors"],
  ["turtle", { excludedConcepts: ["fish"], excludedCategories: ["toy"] }, "turtle"],
])("the %s under the safeguards %j ends as the %s", async (avatar, exclusions, expected) => {
  const { clinician } = await world.addClinic();
  const { id } = await addLearner(clinician, { ...LEARNER, avatar });
  await exclude(clinician, id, exclusions);
  expect(await avatarsOf(clinician)).toEqual({ [id]: expected });
  const where = { learnerId: id, action: "avatar.changed" };
  expect(await db.auditEntry.count({ where })).toBe(Number(avatar !== expected));
});

it("are never an excluded one after an edit, a share or a meeting on a device", async () => {
  const { clinician, colleague } = await world.addClinic();
  const { device, learnerId } = await world.enrol(clinician);
  await exclude(clinician, learnerId, { excludedCategories: ["animal"] });
  const edit = (avatar) => editLearner(clinician, learnerId, { ...LEARNER, avatar });
  await expect(edit("panda")).rejects.toThrow("safeguards exclude the panda");

  // The turtle, the fish and the rabbit come next after the flower.
  await edit("flower");
  expect(await avatarBeside(device, ["flower"])).toBe("house");
  await edit("flower");
  await addLearner(colleague, { ...LEARNER, avatar: "flower" });
  await shareLearners(clinician, [learnerId], colleague.id);
  expect(await avatarsOf(clinician)).toEqual({ [learnerId]: "house" });
});

it("are shared sooner than excluded, on a caseload with none free", async () => {
  const { clinician } = await world.addClinic();
  const { id } = await addLearner(clinician, { ...LEARNER, avatar: "fish" });
  await add(clinician, AVATARS.length - 1);
  await exclude(clinician, id, { excludedCategories: ["animal"] });
  expect(await avatarsOf(clinician)).toMatchObject({ [id]: "house" });
});

it("that were stored with their exclusion give way to a free one before a device sees them", async () => {
  const { clinician } = await world.addClinic();
  const { device, learnerId } = await world.enrol(clinician);
  await addLearner(clinician, { ...LEARNER, avatar: "rabbit" });
  const { token } = await readLink(clinician, learnerId);
  const ways = [
    async () => (await programForDevice(device)).learner,
    () => pairDevice(world.service.visitor("tablet"), { token }),
    () => editLearner(clinician, learnerId, { ...LEARNER, avatar: "fish" }),
  ];
  for (const tell of ways) {
    const data = { avatar: "fish", excludedConcepts: ["fish"] };
    await db.learner.update({ where: { id: learnerId }, data });
    expect(await tell()).toMatchObject({ avatar: "house" });
    expect(await avatarsOf(clinician)).toMatchObject({ [learnerId]: "house" });
  }
});

it("are told apart by the migration, which leaves the first learner's alone", async () => {
  const { clinician, colleague } = await world.addClinic();
  const [first] = await add(clinician, 1);
  world.clock.now += 1000;
  const rest = await add(clinician, 59);
  await add(colleague, 5);
  await shareLearners(clinician, rest.slice(0, 5), colleague.id);
  await db.learner.updateMany({ where: { clinicId: clinician.clinicId }, data: { avatar: "sun" } });

  const file = "../../../../prisma/migrations/0021_dates_and_avatars/migration.sql";
  const sql = readFileSync(new URL(file, import.meta.url), "utf8");
  await db.$executeRawUnsafe(sql.slice(sql.indexOf("DO $$")));
  const avatars = await avatarsOf(clinician);
  expect([await distinct(clinician), await distinct(colleague)]).toEqual([60, 10]);
  expect(avatars[first]).toBe("sun");
  expect(AVATARS).toEqual(expect.arrayContaining(Object.values(avatars)));
});

import { readFileSync } from "node:fs";
import { AVATARS } from "@playpath/game-core";
import { afterAll, expect, it } from "vitest";
import { backendOf } from "../access/actor";
import { archiveLearners } from "../caseload/archive";
import { shareLearners, transferLearners } from "../caseload/care-teams";
import { handOver } from "../staff/hand-over";
import { LEARNER, openTestWorld } from "../testing";
import { avatarBeside } from "./avatars";
import { addLearner, editLearner, listLearners } from "./learners";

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

import { readFileSync } from "node:fs";
import { afterAll, expect, it } from "vitest";
import { backendOf } from "../../auth/actor";
import { learnerInput } from "../../inputs";
import { pairDevice, readLink } from "../../learners/links";
import { LEARNER, openTestWorld } from "../../testing";
import { listLearners } from "../caseload";
import { addLearner, editLearner } from "../learners";
import { importRoster, previewRoster } from "./import";

const world = await openTestWorld();
afterAll(world.close);
const { db } = backendOf(world.service.operator);

const CLEAN = readFileSync(new URL("fixtures/clean.csv", import.meta.url), "utf8");
const preview = (staff, text, choices = {}) => previewRoster(staff, Buffer.from(text), choices);
const bringIn = (staff, text, choices = {}) => importRoster(staff, Buffer.from(text), choices);
const countIn = ({ clinicId }) => db.learner.count({ where: { clinicId } });

it("adds each learner to the caseload with a working link, and only once", async () => {
  const { clinician } = await world.addClinic();
  expect((await preview(clinician, CLEAN)).fresh.count).toBe(5);
  expect(await countIn(clinician)).toBe(0);

  const both = await Promise.all([bringIn(clinician, CLEAN), bringIn(clinician, CLEAN)]);
  expect(both.map(({ added }) => added).sort()).toEqual([0, 5]);
  const learners = await listLearners(clinician);
  expect(new Set(learners.map(({ avatar }) => avatar)).size).toBe(5);
  expect(learners[1]).toMatchObject({
    name: "Lucía Peña",
    birthDate: "2019-07-25",
    language: "es",
    reference: "00419",
    timeZone: "UTC",
  });
  expect(await world.auditOf(learners[1].id)).toMatchObject([
    { action: "learner.added", actorId: clinician.id },
  ]);
  const { code } = await readLink(clinician, learners[1].id);
  const { credential } = await pairDevice(world.visitor, { code });
  expect(await world.service.device(credential)).toMatchObject({ learnerId: learners[1].id });

  const withoutReferences = CLEAN.replace(/,[^,]*$/gm, "").toUpperCase();
  for (const again of [
    withoutReferences,
    CLEAN.replaceAll(",00", ","),
    CLEAN.replace("Okafor", "Eze"),
  ]) {
    expect(await bringIn(clinician, again)).toEqual({ added: 0, known: 5 });
  }
});

it("tells namesakes apart, and knows a learner who was added without a date of birth", async () => {
  const { clinician } = await world.addClinic();
  await addLearner(clinician, { ...LEARNER, firstName: "Sam", lastName: "Lee" });
  const roster =
    "name,dob,id\nSam Lee,2018-01-01,\nSam Lee,2019-01-01,\nKim Lee,2018-01-01,1\nKim Lee,2018-01-01,2";
  expect(await bringIn(clinician, roster)).toEqual({ added: 3, known: 1 });
  expect(await bringIn(clinician, roster)).toEqual({ added: 0, known: 4 });
  await expect(bringIn(clinician, "name,id\nJo Day,1")).rejects.toThrow("is Kim Lee’s");
});

it("adds two learners of one name, and only once", async () => {
  const { clinician } = await world.addClinic();
  const two = "name,class\nSam Reed,2A\nSam Reed,4C";
  expect((await preview(clinician, two)).namesakes.count).toBe(1);
  expect(await bringIn(clinician, two)).toEqual({ added: 2, known: 0 });
  expect((await preview(clinician, two)).namesakes.count).toBe(0);
  expect(await bringIn(clinician, two)).toEqual({ added: 0, known: 2 });
  expect(await bringIn(clinician, `${two}\nSam Reed,5B`)).toEqual({ added: 1, known: 2 });
});

it("adds a learner who shares only a name with a colleague's, and gives no sign of them", async () => {
  const [{ clinician, colleague }, empty] = [await world.addClinic(), await world.addClinic()];
  await bringIn(colleague, "name,dob\nSam Reed,\nIda Moss,2018-01-01\nBo Lund,");
  const roster = "name,dob\nSam Reed,\nIda Moss,\nBo Lund,2017-01-01";
  expect(await preview(clinician, roster)).toEqual(await preview(empty.clinician, roster));
  expect(await bringIn(clinician, roster)).toEqual({ added: 3, known: 0 });
  expect(await bringIn(clinician, roster)).toEqual({ added: 0, known: 3 });
});

it("says no more of a colleague's learner than that they are in the clinic", async () => {
  const [{ clinician, colleague, admin }, elsewhere] = [
    await world.addClinic(),
    await world.addClinic(),
  ];
  const theirs = await addLearner(colleague, {
    ...LEARNER,
    lastName: "Private",
    reference: "00417",
    birthDate: "2018-03-14",
  });
  const { id } = await addLearner(clinician, { ...LEARNER, firstName: "Søren", lastName: "Åberg" });
  await db.learner.update({ where: { id }, data: { archivedAt: new Date() } });
  await bringIn(elsewhere.clinician, CLEAN);

  const seen = await preview(clinician, CLEAN);
  expect(seen.known.shown.map(({ row, status }) => [row, status])).toEqual([
    [2, "elsewhere"],
    [3, "archived"],
  ]);
  const clash = await preview(clinician, "name,dob,id\nKim Lee,2019-01-01,00417");
  expect(clash.faulty.shown[0].problems).toEqual([
    "The record number “00417” is another learner’s in this clinic.",
  ]);
  expect(JSON.stringify(clash)).not.toContain("2018-03-14");
  expect(JSON.stringify([seen, clash])).not.toMatch(
    new RegExp(`Private|${theirs.id}|${colleague.id}`),
  );
  expect(await bringIn(clinician, CLEAN)).toEqual({ added: 3, known: 2 });
  await expect(preview(admin, CLEAN)).rejects.toMatchObject({ code: "forbidden" });
});

it("imports nothing while a row is faulty or a question is open", async () => {
  const { clinician } = await world.addClinic();
  const polish = `${CLEAN}Ola,Nowak,2018-01-01,Polski,9`;
  await expect(bringIn(clinician, polish)).rejects.toThrow(
    "Row 7: The language Polish is not installed.",
  );
  await expect(bringIn(clinician, `${CLEAN}Sam,Lee,03/04/2018,en-GB,9`)).rejects.toThrow(
    "could be",
  );
  expect(await countIn(clinician)).toBe(0);

  await bringIn(clinician, `${polish}\nSam,Lee,,en-GB,10`, {
    language: "es",
    replaceLanguages: true,
  });
  const languages = Object.fromEntries(
    (await listLearners(clinician)).map((one) => [one.firstName, one.language]),
  );
  expect(languages).toMatchObject({ Ola: "es", Sam: "en", Yusuf: "ar" });
});

it("imports 20,000 rows, or none of them if a later batch fails", async () => {
  const { clinician } = await world.addClinic();
  const roster = (length) =>
    `name,id\n${Array.from({ length }, (_, at) => `Sam Lee,r${at}`).join("\n")}`;
  await db.$executeRaw`ALTER TABLE "Learner" ADD CONSTRAINT fails CHECK (reference <> 'r2400')`;
  await expect(bringIn(clinician, roster(2500))).rejects.toThrow("fails");
  await db.$executeRaw`ALTER TABLE "Learner" DROP CONSTRAINT fails`;
  expect(await countIn(clinician)).toBe(0);

  expect(await bringIn(clinician, roster(20_000))).toEqual({ added: 20_000, known: 0 });
  expect(await db.link.count({ where: { learner: { clinicId: clinician.clinicId } } })).toBe(
    20_000,
  );
});

it("keeps a date of birth through an edit that does not mention it", async () => {
  const { clinician } = await world.addClinic();
  const { id } = await addLearner(clinician, { ...LEARNER, birthDate: "2018-03-14" });
  expect((await editLearner(clinician, id, LEARNER)).birthDate).toBe("2018-03-14");
  expect((await editLearner(clinician, id, { ...LEARNER, birthDate: "" })).birthDate).toBe("");
  for (const birthDate of ["2018-02-30", "0018-03-14", "9999-01-01"]) {
    expect(learnerInput.safeParse({ ...LEARNER, birthDate }).success).toBe(false);
  }
});

it("imports no accented name of a file that is not Unicode until a person has chosen its encoding", async () => {
  const { clinician } = await world.addClinic();
  const file = Buffer.from("First name,Last name\r\nSofía,Muñoz\r\nIñigo,Peña\r\n", "latin1");
  expect((await preview(clinician, file)).questions).toMatchObject([{ about: "spellings" }]);
  await expect(bringIn(clinician, file)).rejects.toThrow("does not say how it is encoded");

  await bringIn(clinician, file, { encoding: "windows-1252" });
  const names = (await listLearners(clinician)).map(({ lastName }) => lastName);
  expect(names.sort()).toEqual(["Muñoz", "Peña"]);
});

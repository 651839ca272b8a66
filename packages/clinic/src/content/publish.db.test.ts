import { afterAll, afterEach, expect, it } from "vitest";
import { backendOf } from "../auth/actor";
import { readContentFile } from "../learners/own-content/photos";
import { readPlaySessionResults } from "../outcomes/results/play-session";
import { programForDevice } from "../programs/delivery";
import { importTestContent, openTestWorld } from "../testing";
import { copyOfContent } from "../testing/content-copy";
import { sealContentFolder } from "./folder/content-folder";
import { readLibrary } from "./library";
import { importContent } from "./publish";

const world = await openTestWorld();
afterAll(world.close);
const { operator } = world.service;
afterEach(() => importTestContent(operator));
const { clinician } = await world.addClinic();
const { db } = backendOf(clinician);

const milk = async () => (await readLibrary(clinician)).concepts.find(({ key }) => key === "milk");

async function redrawnMilk() {
  const copy = await copyOfContent();
  for (const role of ["isolated", "variation", "viewpoint"]) {
    await copy.edit(`milk/images/milk_${role}_01.svg`, (svg) => `${svg}<!-- redrawn -->`);
  }
  return copy;
}

it("imports unreviewed releases, once however often it runs", async () => {
  const before = await db.release.count();
  expect(await importTestContent(operator)).toEqual({
    releases: before,
    problems: [],
  });
  expect(await db.release.count()).toBe(before);
  expect((await milk()).missingSignOffs).toHaveLength(6);
});

it("keeps the unfamiliar exemplar out of the gallery", async () => {
  expect((await milk()).pictures.map(({ role }) => role)).toEqual([
    "isolated",
    "variation",
    "viewpoint",
    "natural_context",
    "context_complex",
  ]);
});

it("does not import a folder that fails its checksum, and keeps the sound release", async () => {
  const { checksum } = await milk();
  const { problems } = await importContent(operator, (await redrawnMilk()).dir);
  expect(problems).toContain("milk/images/milk_isolated_01.svg: does not match its checksum");
  expect((await milk()).checksum).toBe(checksum);
});

it("makes an edit a new release, while old play keeps its pictures", async () => {
  const { checksum } = await milk();
  const learner = await world.enrol(clinician, { trials: 1 });
  const { playSession } = await learner.playAndUpload();
  const { dir } = await redrawnMilk();
  await sealContentFolder(dir);
  await importContent(operator, dir);
  expect((await milk()).checksum).not.toBe(checksum);

  const [{ cards }] = (await readPlaySessionResults(clinician, playSession.id)).own.entries;
  const { bytes } = await readContentFile(clinician, cards.find((card) => card.isTarget).picture);
  expect(new TextDecoder().decode(bytes)).toMatch(/<\/svg>\s*$/);

  await importTestContent(operator);
  expect((await milk()).checksum).toBe(checksum);
});

it("offers a device nothing to play when a distractor's release is missing", async () => {
  const { device } = await world.enrol(clinician);
  await db.release.updateMany({ where: { key: "tea" }, data: { isCurrent: false } });
  expect((await programForDevice(device)).assignments).toMatchObject([{ manifest: null }]);
  expect((await milk()).problems).toEqual(["tea: this concept is missing"]);
});

import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { normaliseCode } from "@playpath/game-core";
import { damagedJson, damagedText, fuzz } from "@playpath/game-core/fuzzing";
import { DEFAULT_SET_SETTINGS, setTherapy } from "@playpath/game-core/set";
import { SET_ABILITIES, setLearner } from "@playpath/game-core/set/contract";
import { DEFAULT_WALK_SETTINGS, spaceWalking } from "@playpath/game-core/space-walking";
import { simulatedWalker } from "@playpath/game-core/space-walking/contract";
import fc from "fast-check";
import { strFromU8, unzipSync, zipSync } from "fflate";
import { afterAll, describe, expect, it } from "vitest";
import { backendOf } from "./auth/actor";
import { isRefusal } from "./base/refusal";
import { importRoster } from "./caseload/roster/import";
import { readToday } from "./caseload/today/today";
import { syncSave } from "./club/saves";
import { exportPack } from "./content/packs/export";
import { importPack } from "./content/packs/import";
import { pairDevice } from "./learners/links";
import { programForDevice } from "./programs/delivery";
import { recordUpload } from "./recording/uploads";
import { clubResult, openTestWorld } from "./testing";

const world = await openTestWorld();
afterAll(world.close);
const { db } = backendOf(world.service.operator);
const { clinician, admin } = await world.addClinic();

/** Says whether the work was done. A refusal must leave these tables as they were. */
async function doneOrRefused(tables, work) {
  const counts = () => Promise.all(tables.map((table) => db[table].count()));
  const before = await counts();
  try {
    await work();
    return true;
  } catch (error) {
    if (!isRefusal(error)) throw error;
    expect(await counts()).toEqual(before);
    return false;
  }
}

describe("every event of a damaged upload is stored, known or quarantined", () => {
  it.each([
    ["a concept game", (learner) => learner.play()],
    [
      "SET",
      async (learner) =>
        (await world.addActivity(clinician, learner, setTherapy, DEFAULT_SET_SETTINGS)).play(
          setLearner(() => SET_ABILITIES.developing),
        ),
    ],
    [
      "Space Walking",
      async (learner) =>
        (await world.addActivity(clinician, learner, spaceWalking, DEFAULT_WALK_SETTINGS)).play(
          simulatedWalker({ stepMs: 2_000 }),
        ),
    ],
  ])("in %s", async (_name, play) => {
    const learner = await world.enrol(clinician, { trials: 2 });
    const { playSession, events: all } = await play(learner);
    // One of each kind, and few inputs, so that the damage falls on many kinds of field.
    const events = [...new Map(all.map((event) => [event.kind, event])).values()].map((event) => ({
      ...event,
      inputs: event.inputs.slice(0, 1),
    }));
    const uploads = fc.oneof(
      damagedJson(playSession).map((damaged) => ({ playSession: damaged, events })),
      {
        weight: 3,
        arbitrary: damagedJson(events).map((damaged) => ({
          playSession,
          events: [damaged].flat(),
        })),
      },
    );

    const totals = { stored: 0, quarantined: 0 };
    await fuzz(uploads, 30, async (damaged) => {
      const upload = JSON.parse(JSON.stringify(damaged).replaceAll(playSession.id, randomUUID()));
      const before = await db.event.count();
      const { stored, repeated, quarantined } = await recordUpload(learner.device, upload);
      expect(stored + repeated + quarantined).toBe(upload.events.length);
      expect(await db.event.count()).toBe(before + stored);
      totals.stored += stored;
      totals.quarantined += quarantined;
    });
    expect(Math.min(totals.stored, totals.quarantined)).toBeGreaterThan(0);
    expect((await programForDevice(learner.device)).assignments).not.toHaveLength(0);
    await readToday(clinician);
  });
});

it("each damaged Club result is saved, or refused by its place in the page", async () => {
  const { player } = await world.addPlayer();
  await fuzz(damagedJson(clubResult("ID")), 60, async (damaged) => {
    const result = JSON.parse(JSON.stringify(damaged).replace('"ID"', `"${randomUUID()}"`));
    const { refused } = await syncSave(player, world.visitor, {
      after: null,
      results: [result],
      look: {},
    });
    const where = { playerId: player.id, result: { path: ["id"], equals: result?.id } };
    if (refused.length === 0) expect(await db.playerResult.count({ where })).toBe(1);
    else expect(refused).toEqual([{ index: 0, problem: expect.any(String) }]);
  });
});

it("a damaged pack is imported whole, or not at all", async () => {
  const chunks = [];
  const { chunks: pack } = await exportPack(admin, { kind: "concept", key: "milk" });
  for await (const chunk of pack) chunks.push(chunk);
  const files = unzipSync(Buffer.concat(chunks));
  const packs = fc
    .constantFrom(
      ...["game-briefs", "game-briefs", "locales/en/strings", "checksums"].map(
        (name) => `milk/${name}.json`,
      ),
    )
    .chain((path) =>
      damagedJson(JSON.parse(strFromU8(files[path]))).map((json) => ({ path, json })),
    );
  const outcomes = new Set();
  await fuzz(packs, 25, async ({ path, json }) => {
    const zip = zipSync({ ...files, [path]: Buffer.from(JSON.stringify(json)) }, { level: 0 });
    outcomes.add(await doneOrRefused(["release", "blob"], () => importPack(admin, zip)));
  });
  expect(outcomes.size).toBe(2);
});

it("a damaged roster is imported, or changes nothing", async () => {
  const csv = readFileSync(new URL("caseload/roster/fixtures/clean.csv", import.meta.url), "utf8");
  const outcomes = new Set();
  await fuzz(damagedText(csv.split("\n").slice(0, 4).join("\n")), 25, async (text) => {
    const importing = () => importRoster(clinician, Buffer.from(text), {});
    outcomes.add(await doneOrRefused(["learner", "link"], importing));
  });
  expect(outcomes.size).toBe(2);
});

it("a damaged code, token or credential opens nothing", async () => {
  const { link, credential } = await world.enrol(clinician);
  const pairs = (input) =>
    doneOrRefused(["device"], () => pairDevice(world.service.visitor(randomUUID()), input));
  await fuzz(damagedText(link.code), 30, async (code) =>
    expect(await pairs({ code })).toBe(normaliseCode(code) === normaliseCode(link.code)),
  );
  await fuzz(damagedText(link.token), 20, async (token) =>
    expect(await pairs({ token })).toBe(token === link.token),
  );
  await fuzz(damagedText(credential), 20, async (text) => {
    expect((await world.service.device(text)) !== null).toBe(text === credential);
    expect(await world.service.staffByTicket(text)).toBeNull();
  });
});

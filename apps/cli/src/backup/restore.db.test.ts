import { createHash } from "node:crypto";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import * as clinic from "@playpath/clinic";
import { openDatabase } from "@playpath/clinic/database";
import {
  appCode,
  createManagedDatabase,
  importTestContent,
  MIGRATIONS_DIR as migrationsDir,
} from "@playpath/clinic/testing";
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from "vitest";
import { identityOf, markAsDemo, storeSecret } from "../installation/data-folder";
import { readSettings } from "../installation/settings";
import { backUp } from "./back-up";
import { restore } from "./restore";

const FIXTURE = fileURLToPath(new URL("fixtures/0018.playpath", import.meta.url));
const KNOWN = {
  now: Date.parse("2026-12-24T21:00Z"),
  password: "a simulated password",
  authenticatorKey: "SWSJLX5RZPZM26YNIDDG2EC26GZEEJ23",
  learnerId: "9062d825-5fbb-4f7f-8fe9-6d20dc11070d",
  link: { token: "SLzw36hb5X5XqzGffE9bgQ", code: "GJVW5-8Q640" },
  credential: "99Twch11t2eCkcxIDQt_UjcjpYxdawY3VAMh4j2orgM",
  photo: "1cc0adbfccb5c7ad0a24c52a636df2645cc2b26a1f13777601074ad77ac38ddc",
};
const OTHER_SECRET = "another secret of 32 characters or more";

const root = mkdtempSync(join(tmpdir(), "playpath-test-"));
const printed = [];
const server = await createManagedDatabase();
beforeAll(() => {
  for (const method of ["log", "error"]) {
    vi.spyOn(console, method).mockImplementation((line) => printed.push(line));
  }
});
afterAll(async () => {
  vi.restoreAllMocks();
  await server.close();
  rmSync(root, { recursive: true, force: true });
});

function embedded(folder, env = {}, demo = false) {
  mkdirSync(join(root, folder), { recursive: true });
  return readSettings({ data: join(root, folder), demo }, env);
}
const onServer = (folder, env = {}) => embedded(folder, { DATABASE_URL: server.url, ...env });
const restoreTo = (settings, file = FIXTURE, replace = false) =>
  restore(settings, { file, replace, migrationsDir });

/** As start-up would open it. Each call needs a later hour, because a code works only once. */
async function expectTheClinic(settings, hoursLater) {
  const { learnerId, password } = KNOWN;
  const now = KNOWN.now + hoursLater * 3_600_000;
  const database = await openDatabase({ ...settings, migrationsDir });
  const { secret } = identityOf(settings);
  const service = clinic.openService({
    databaseUrl: database.url,
    secret,
    now: () => new Date(now),
  });
  onTestFinished(() => service.close().finally(database.close));
  await importTestContent(service.operator);
  await clinic.refreshSummaries(service.operator);
  await clinic.refreshGoals(service.operator);
  const visitor = service.visitor("test");
  const clinician = await clinic.signIn(visitor, { email: "clinician@example.org", password });

  const results = await clinic.readResults(clinician, { learnerId });
  const [words, walk, set] = results.map(({ assignments }) => assignments[0]);
  const points = words.points.toSorted((a, b) => a.level - b.level);
  expect(points.map((one) => [one.startedAt, one.score, one.trials])).toEqual([
    ["2026-12-24T17:53:29.034Z", 5, 10],
    ["2026-12-21T17:45:42.716Z", 4, 10],
    ["2026-12-22T17:48:51.101Z", 2, 10],
    ["2026-12-23T17:52:45.559Z", 4, 10],
  ]);
  const trials = await clinic.readPlaySessionResults(clinician, points[0].playSessionId);
  expect(trials.own.entries.filter((entry) => entry.kind === "trial")).toHaveLength(13);
  expect(walk.points.map((round) => round.score)).toEqual([13, 15]);
  expect(set.points.map((one) => one.score)).toEqual([7, 2, 5, 0]);
  const [goal] = await clinic.readGoals(clinician, learnerId);
  expect(goal.phase).toBe("teaching");
  expect(goal.points.map((one) => one.whole.value)).toEqual([0.4, 0.2, 0.4, 0.5]);
  expect(goal.points.at(-1)).toMatchObject({ phase: "teaching", shortfall: "lower_level" });
  expect(JSON.stringify(await clinic.listNotes(clinician, learnerId))).toContain("حليب, leche 🥛");

  expect(await clinic.readLink(clinician, learnerId)).toMatchObject(KNOWN.link);
  const paired = await clinic.pairDevice(visitor, { token: KNOWN.link.token });
  for (const credential of [KNOWN.credential, paired.credential]) {
    const device = await service.device(credential);
    expect((await clinic.programForDevice(device)).assignments).toHaveLength(3);
    const { bytes } = await clinic.readContentFile(device, KNOWN.photo);
    expect(createHash("sha256").update(bytes).digest("hex")).toBe(KNOWN.photo);
  }

  const admin = await clinic.beginSignIn(visitor, { email: "admin@example.org", password });
  expect(admin.awaits).toBe("code");
  await clinic.giveCode(admin, appCode(KNOWN.authenticatorKey, now));
}

describe("a backup taken at migration 0018, in turn", () => {
  const moved = join(root, "moved.playpath");

  it("opens on a server with its figures, link, upload and sign-ins", async () => {
    const [summary] = await restoreTo(onServer("node"));
    expect(summary).toContain("1 clinic, 1 learner, 8 play sessions and 120 events");
    await expectTheClinic(onServer("node"), 0);
  });

  it("is not restored over records unless asked, and then keeps them and their secret", async () => {
    const settings = onServer("other-node");
    storeSecret(settings.dataDir, OTHER_SECRET);
    await expect(restoreTo(settings)).rejects.toThrow(/already records .* Add --replace/);
    expect(identityOf(settings).secret).toBe(OTHER_SECRET);

    await restoreTo(settings, FIXTURE, true);
    expect(identityOf(settings)).toEqual(identityOf(onServer("node")));
    expect(readdirSync(settings.dataDir, { recursive: true }).join(" ")).toMatch(
      /(?=.*secret\.replaced-)(?=.*backups.replaced-\w+\.playpath)/,
    );
  });

  it.runIf(process.env.TEST_DATABASE_URL)("is not restored under a running node", async () => {
    const node = clinic.openService({ databaseUrl: server.url, secret: OTHER_SECRET });
    onTestFinished(node.close);
    await node.ping();
    await expect(restoreTo(onServer("node"), FIXTURE, true)).rejects.toThrow(/Stop every Playpath/);
  });

  it("is backed up only with a secret, and with a warning if it is the wrong one", async () => {
    const request = { file: moved, overwrite: true };
    await expect(backUp(onServer("bare"), request)).rejects.toThrow(/holds no secret/);
    await backUp(onServer("bare", { PLAYPATH_SECRET: OTHER_SECRET }), request);
    expect(printed.splice(0).at(-1)).toMatch(/^warning: The secret in this backup is not/);

    await expect(backUp(onServer("node"), { file: moved })).rejects.toThrow(/already exists/);
    const { secret } = identityOf(onServer("node"));
    await backUp(onServer("bare", { PLAYPATH_SECRET: secret }), request);
    expect(printed).toEqual([]);
  });

  it("moves on to an embedded database, setting a damaged one aside", async () => {
    const settings = embedded("laptop");
    mkdirSync(join(settings.dataDir, "database"));
    writeFileSync(join(settings.dataDir, "database/remains"), "");
    await expect(restoreTo(settings, moved)).rejects.toThrow(/PG_VERSION .* --replace/);

    await restoreTo(settings, moved, true);
    const aside = readdirSync(settings.dataDir).find((name) => /^database\.replaced-/.test(name));
    expect(existsSync(join(settings.dataDir, aside, "remains"))).toBe(true);
    await expectTheClinic(settings, 1);
  });
});

it("refuses, before it makes anything, a place where the links would not work", async () => {
  const withOther = embedded("unused", { PLAYPATH_SECRET: OTHER_SECRET });
  await expect(restoreTo(withOther)).rejects.toThrow(/PLAYPATH_SECRET is not the secret in/);
  expect(readdirSync(withOther.dataDir)).toEqual([]);

  const neighbour = onServer("neighbour");
  mkdirSync(join(neighbour.dataDir, "database"));
  storeSecret(neighbour.dataDir, OTHER_SECRET);
  await expect(restoreTo(neighbour, FIXTURE, true)).rejects.toThrow(/need another secret/);

  const demo = embedded("demo", {}, true);
  markAsDemo(demo.dataDir);
  await expect(restoreTo(demo, FIXTURE, true)).rejects.toThrow(/holds the demo/);
});

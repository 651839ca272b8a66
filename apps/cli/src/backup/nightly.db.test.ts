import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as clinic from "@playpath/clinic";
import {
  addToRemovalsFile,
  openDatabase,
  readMigrations,
  readOccupancy,
  readRemovals,
} from "@playpath/clinic/database";
import { log } from "@playpath/clinic/telemetry";
import {
  LEARNER,
  MIGRATIONS_DIR as migrationsDir,
  openTestWorld,
  PASSWORD,
  runJobs,
  TEST_SECRET,
} from "@playpath/clinic/testing";
import { SMTPServer } from "smtp-server";
import { afterAll, beforeEach, expect, it, onTestFinished, vi } from "vitest";
import { readSettings } from "../installation/settings";
import { backUp } from "./back-up";
import { nightlyName } from "./kept";
import { backupJob } from "./nightly";
import { restore } from "./restore";

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

const root = mkdtempSync(join(tmpdir(), "playpath-test-"));
const world = await openTestWorld();
afterAll(() => world.close().finally(() => rmSync(root, { recursive: true })));
const { clock } = world;
const failures = vi.spyOn(log, "error").mockImplementation(() => {});

/** Each test begins at noon on a day of its own. */
beforeEach(() => {
  clock.now = new Date(clock.now + 2 * DAY).setHours(12, 0, 0, 0);
  failures.mockClear();
});

const pretend = async (file) => writeFileSync(file, "a backup");

function install(env = {}, { take = undefined, operator = world.service.operator } = {}) {
  const data = mkdtempSync(join(root, "data-"));
  const given = { DATABASE_URL: world.databaseUrl, PLAYPATH_SECRET: TEST_SECRET, ...env };
  const settings = readSettings({ data }, given);
  const taken = vi.fn(take ?? ((file) => backUp(settings, { file, overwrite: false })));
  const backup = backupJob(settings, operator, taken);
  const folder = join(data, "backups");
  return {
    data,
    folder,
    taken,
    backup,
    names: (path = folder) => readdirSync(path).sort(),
    async after(ms) {
      clock.now += ms;
      await backup({}, new AbortController().signal);
    },
  };
}

/** Filled in by the first test, which needs a database without them. */
const staff = {};
const shown = () => clinic.readBackups(staff.admin);

it("takes none of a database that holds nothing, and leaves it free to restore into", async () => {
  const { after, names } = install();
  await after(0);
  await after(5 * MINUTE);
  expect(names()).toEqual([]);
  const occupancy = await readOccupancy(world.databaseUrl, await readMigrations(migrationsDir));
  expect(occupancy.hasRecords).toBe(false);
  Object.assign(staff, await world.addClinic());
  await clinic.addLearner(staff.clinician, LEARNER);
});

it("with no settings, one is taken each night, expires, and restores", async () => {
  const { after, names, folder } = install();
  await after(0);
  expect(names()).toEqual([]);
  await after(5 * MINUTE);
  const first = nightlyName(new Date(clock.now));
  await after(13 * 60 * MINUTE);
  expect(names()).toEqual([first]);
  await after(60 * MINUTE);
  expect(names()).toHaveLength(2);

  await after(30 * DAY);
  const last = nightlyName(new Date(clock.now));
  expect(names()).toEqual([last]);
  expect(await shown()).toMatchObject({
    problems: [],
    folders: [
      { latest: { at: new Date(clock.now).toJSON(), isEncrypted: false }, isBehind: false },
    ],
  });

  const bare = readSettings({ data: join(root, "bare") }, {});
  await restore(bare, { file: join(folder, last), replace: false, migrationsDir });
  const database = await openDatabase({ ...bare, migrationsDir });
  const service = clinic.openService({ databaseUrl: database.url, secret: TEST_SECRET });
  onTestFinished(() => service.close().finally(database.close));
  const clinician = await clinic.signIn(service.visitor("test"), {
    email: staff.email,
    password: PASSWORD,
  });
  expect(await clinic.listLearners(clinician)).toMatchObject([{ lastName: LEARNER.lastName }]);
});

it("keeps a week of nights and then one a week, and nothing of its own past the limit", async () => {
  const { after, names, folder, data } = install({}, { take: pretend });
  await after(0);
  const stamp = nightlyName(new Date(clock.now)).slice("nightly-".length, -"Z.playpath".length);
  const aside = join(data, `database.replaced-${stamp}000Z`);
  mkdirSync(aside);
  const mine = ["clinic.playpath", "nightly-notes.txt"];
  const its = [
    "before-0019_x.playpath",
    `replaced-${stamp}000Z.playpath`,
    "before-0019_x.playpath.ab.partial",
  ];
  for (const name of [...mine, ...its]) {
    writeFileSync(join(folder, name), "");
    utimesSync(join(folder, name), new Date(clock.now), new Date(clock.now));
  }

  for (let night = 1; night <= 45; night++) {
    await after(DAY);
    const [{ oldestAt }] = (await shown()).folders;
    expect(clock.now - Date.parse(oldestAt)).toBeLessThan(30 * DAY);
    if (night === 29) expect(names()).toEqual(expect.arrayContaining(its.slice(0, 2)));
  }
  expect(readdirSync(data)).toEqual(["backups"]);
  const nightly = names().filter((name) => !mine.includes(name));
  expect(names()).toHaveLength(nightly.length + mine.length);
  expect(nightly.slice(-7)).toEqual(
    [6, 5, 4, 3, 2, 1, 0].map((days) => nightlyName(new Date(clock.now - days * DAY))),
  );
  expect(nightly.length).toBeOneOf([11, 12]);
});

it("after a failure it keeps the last good one, tries hourly, and tells the admins daily", async () => {
  const inbox = [];
  const smtp = new SMTPServer({
    disabledCommands: ["STARTTLS", "AUTH"],
    disableReverseLookup: true,
    onData(stream, { envelope }, done) {
      inbox.push(envelope.rcptTo[0].address);
      stream.resume().on("end", () => done());
    },
  });
  await once(smtp.listen(0, "127.0.0.1"), "listening");
  const smtpUrl = `smtp://127.0.0.1:${smtp.server.address().port}`;
  const mail = { smtpUrl, from: "playpath@example.org", origin: "https://play.example.org" };
  const mailing = clinic.openService({ ...world, now: world.service.now, mail });
  onTestFinished(() => mailing.close().then(() => new Promise((done) => smtp.close(done))));
  const { after, names, taken } = install({}, { take: pretend, operator: mailing.operator });
  await after(0);
  await after(5 * MINUTE);
  const good = names();
  expect(inbox).toEqual([]);

  taken.mockRejectedValue(new Error("The disk is broken."));
  await after(40 * DAY);
  await after(30 * MINUTE);
  expect(taken).toHaveBeenCalledTimes(2);
  expect(await shown()).toMatchObject({
    problems: ["failed", "overdue"],
    folders: [{ failure: "The disk is broken." }],
  });
  await after(30 * MINUTE);
  expect([taken.mock.calls.length, failures.mock.calls.length, names()]).toEqual([3, 2, good]);
  expect(inbox).toEqual([(await clinic.readAccount(staff.admin)).email]);

  taken.mockImplementation(pretend);
  await after(60 * MINUTE);
  expect(names()).toEqual([nightlyName(new Date(clock.now))]);
  expect(await shown()).toMatchObject({ problems: [] });
});

it("a second folder gets the same encrypted file, as soon as it is there and an admin asks", async () => {
  const second = join(root, "second");
  const env = { PLAYPATH_BACKUP_DIR: second, PLAYPATH_BACKUP_PASSPHRASE: "correct horse battery" };
  const { after, names, taken, folder, backup } = install(env);
  await after(0);
  await pretend(join(folder, nightlyName(new Date(clock.now))));
  await after(5 * MINUTE);
  const isEncrypted = { latest: { isEncrypted: true }, failure: null };
  expect(await shown()).toMatchObject({
    problems: ["failed"],
    folders: [isEncrypted, { failure: expect.stringContaining("no such folder") }],
  });

  mkdirSync(second);
  await Promise.all([clinic.requestBackup(staff.admin), clinic.requestBackup(staff.admin)]);
  await runJobs({ ...world, operator: world.service.operator, handlers: { backup } });
  expect(taken).toHaveBeenCalledOnce();
  expect(names(second)).toEqual(names().slice(1));
  expect(await shown()).toMatchObject({ problems: [], folders: [isEncrypted, isEncrypted] });
});

it("an admin can ask for another, which a restore into a new folder reads with the old one's removals", async () => {
  const { after, names, backup, data, folder } = install();
  const ask = () => backup({ isRequested: true }, new AbortController().signal);
  const { id: learnerId } = await clinic.addLearner(staff.clinician, {
    ...LEARNER,
    firstName: "Gone",
  });
  await ask();
  await after(2 * MINUTE);
  await ask();
  await ask();
  expect(names()).toHaveLength(2);

  await clinic.requestErasure(staff.clinician, { learnerId, confirmation: "Gone Learner" });
  await clinic.approveErasure(staff.admin, { learnerId, confirmation: "erase" });
  await addToRemovalsFile(data, await readRemovals(world.databaseUrl));
  const elsewhere = readSettings({ data: join(root, "new") }, {});
  const file = join(folder, names()[1]);
  const printed = (await restore(elsewhere, { file, replace: false, migrationsDir })).join("\n");
  expect(printed).toContain(join(data, "removals.json"));
  expect(printed).toContain("Learners erased: 1");
});

it("can be switched off, and otherwise warns of a node with nowhere to put them", async () => {
  const off = install({ PLAYPATH_BACKUP_AT: "off" });
  await off.after(0);
  await off.after(3 * DAY);
  expect([off.names(), (await shown()).problems]).toEqual([[], []]);

  const env = { DATABASE_URL: world.databaseUrl, PLAYPATH_SECRET: TEST_SECRET };
  const node = readSettings({ only: "web" }, { ...env, PUBLIC_URL: "https://play.example.org" });
  await backupJob(node, world.service.operator, pretend)({}, new AbortController().signal);
  expect(await shown()).toMatchObject({ problems: ["no_folder"] });
});

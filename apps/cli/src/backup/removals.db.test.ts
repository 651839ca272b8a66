import { randomUUID } from "node:crypto";
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as clinic from "@playpath/clinic";
import {
  openDatabase,
  readRemovalsFile,
  removalsFile,
  writeBackup,
} from "@playpath/clinic/database";
import { auditFilterInput } from "@playpath/clinic/inputs";
import {
  createManagedDatabase,
  MIGRATIONS_DIR as migrationsDir,
  openTestWorld,
  PASSWORD,
  TEST_SECRET,
  withConnection,
} from "@playpath/clinic/testing";
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from "vitest";
import { readSettings } from "../installation/settings";
import { copyRemovals } from "./removals-copy";
import { restore } from "./restore";

const root = mkdtempSync(join(tmpdir(), "playpath-test-"));
const server = await createManagedDatabase();
const backup = join(root, "usb/monday.playpath");
const [newer, lostFolder] = [join(root, "second/tuesday.playpath"), join(root, "lost")];
const PASSPHRASE = "a test passphrase";
const IDENTITY = { secret: TEST_SECRET, demo: false };

function folder(name) {
  mkdirSync(join(root, name), { recursive: true });
  return join(root, name);
}

async function restoreInto(data, file = backup, env = {}) {
  const settings = readSettings({ data }, { DATABASE_URL: server.url, ...env });
  return (await restore(settings, { file, replace: true, migrationsDir })).join("\n");
}

const loseTheDatabase = () =>
  withConnection(server.url, (one) =>
    one.query("DROP SCHEMA public CASCADE; CREATE SCHEMA public"),
  );

async function inWorld(work) {
  const world = await openTestWorld({ databaseUrl: server.url });
  return work(world).finally(world.close);
}

const known = {};

/** A backup; then a learner is erased, a link is revoked and a clinician is deactivated. */
beforeAll(async () => {
  vi.spyOn(console, "log").mockImplementation(() => {});
  const database = await openDatabase({ dataDir: root, databaseUrl: server.url, migrationsDir });
  await database.close();
  await inWorld(async (world) => {
    const { clinician: leaver, colleague, admin } = await world.addClinic();
    const [erased, revoked] = [await world.enrol(leaver), await world.enrol(leaver)];
    const note = { noteId: randomUUID(), basedOn: 0, text: "A private note" };
    await clinic.saveNote(leaver, { ...note, learnerId: erased.learnerId });
    const emails = (await clinic.listPeople(admin)).people.map((one) => [one.id, one.email]);
    for (const name of ["usb", "second"]) folder(name);
    await writeBackup(server.url, backup, IDENTITY);

    const stop = await copyRemovals(world.service.operator, server.url, folder("lost"));
    world.clock.now = Date.now() + 60_000;
    const confirmation = "Test Learner";
    await clinic.eraseLearner({ ...leaver, isAdmin: true }, { ...erased, confirmation });
    await clinic.revokeLink(leaver, revoked.learnerId);
    await clinic.deactivateStaff(admin, { staffId: leaver.id, successorId: colleague.id });
    await stop();
    await writeBackup(server.url, newer, IDENTITY, { passphrase: PASSPHRASE });
    Object.assign(known, { leaver, colleague, admin, erased, revoked, emails: new Map(emails) });
  });
});

afterAll(async () => {
  vi.restoreAllMocks();
  await server.close();
  rmSync(root, { recursive: true, force: true });
});

const signIn = (world, { id }) =>
  clinic.signIn(world.visitor, { email: known.emails.get(id), password: PASSWORD });

const expectRemoved = () =>
  inWorld(async (world) => {
    const { service, visitor } = world;
    const { leaver, colleague, admin, erased, revoked } = known;
    for (const { signInId } of [leaver, colleague, admin]) {
      expect(await service.staff(signInId)).toBeNull();
    }
    await expect(signIn(world, leaver)).rejects.toThrow();

    const successor = await signIn(world, colleague);
    await expect(clinic.listNotes(successor, erased.learnerId)).rejects.toThrow("not found");
    expect(await clinic.findErased(visitor, [erased.credential])).toEqual([true]);
    expect(await clinic.readLink(successor, revoked.learnerId)).toBeNull();
    expect((await service.device(revoked.credential)).kind).toBe("revoked_device");

    const log = await clinic.readAuditLog(await signIn(world, admin), auditFilterInput.parse({}));
    const restores = log.lines.filter(({ actor }) => actor.kind === "restore");
    expect(restores.map(({ action }) => action).sort()).toEqual([
      "care_team.joined",
      "care_team.left",
      "clinic.restored",
      "learner.erased",
      "link.revoked",
      "staff.deactivated",
    ]);
  });

describe("a restore after an erasure, a revocation and a deactivation, in turn", () => {
  it("applies them again from the database that it replaces, and so does a second", async () => {
    for (const name of ["first", "second"]) {
      const output = await restoreInto(folder(name));
      expect(output).toMatch(/Learners erased: 1\n {2}Links revoked: 1\n {2}Staff deactivated: 1/);
      expect(output).toMatch(/read from:\n {2}the database that was replaced, last in use/);
      expect(output).toContain("Every sign-in has ended");
      await expectRemoved();
    }
  });

  it("finds them, with no name or id of a learner, in the data folder of a lost database", async () => {
    const text = readFileSync(removalsFile(lostFolder), "utf8");
    for (const trace of ["Test", "@", known.erased.learnerId, known.revoked.learnerId]) {
      expect(text).not.toContain(trace);
    }
    await loseTheDatabase();
    expect(await restoreInto(lostFolder)).toContain(`${removalsFile(lostFolder)}, last in use`);
    await expectRemoved();
  });

  it("says on a bare machine what it could not know, and still ends every sign-in", async () => {
    await loseTheDatabase();
    const output = await restoreInto(folder("bare"));
    expect(output).toContain("No later removal was found");
    expect(output).toMatch(/Nothing here is newer than the backup, so this restore could not know/);
    await inWorld(async ({ service }) => {
      expect(await service.staff(known.leaver.signInId)).toBeNull();
    });
  });

  it("finds them in a newer, encrypted backup, and names what it cannot read", async () => {
    const data = folder("damaged");
    writeFileSync(removalsFile(data), "{");
    const cut = join(root, "usb/cut.playpath");
    writeFileSync(cut, readFileSync(backup).subarray(0, -1));
    onTestFinished(() => rmSync(cut));
    vi.spyOn(console, "error").mockImplementation(() => {});

    const env = { PLAYPATH_BACKUP_DIR: folder("second"), PLAYPATH_BACKUP_PASSPHRASE: PASSPHRASE };
    const [read, unread] = (await restoreInto(data, backup, env)).split("could not be read from:");
    expect(read).toContain(`${newer}, last in use`);
    expect(unread).toContain(`${removalsFile(data)} is damaged`);
    expect(unread).toContain(`${cut} is damaged`);
    await expectRemoved();
  });

  it("applies nothing to another clinic, and keeps the first one's for its return", async () => {
    const data = folder("shared");
    const other = join(folder("elsewhere"), "other.playpath");
    copyFileSync(new URL("fixtures/0018.playpath", import.meta.url), other);
    const output = await restoreInto(data, other);
    expect(output).toContain("No later removal was found");
    expect(output).not.toContain("were read from");
    const copied = await withConnection(server.url, (one) =>
      one.query('SELECT FROM "Removal" WHERE "clinicId" = $1', [known.admin.clinicId]),
    );
    expect(copied.rowCount).toBe(0);

    rmSync(join(data, "backups"), { recursive: true });
    await restoreInto(data);
    await expectRemoved();
  });
});

it("copies a removal to the data folder while Playpath runs, and forgets none that are there", () =>
  inWorld(async (world) => {
    const data = folder("running");
    const earlier = await readRemovalsFile(lostFolder);
    const stranger = { ...earlier.entries[0], clinicId: randomUUID(), kind: "link", subject: "" };
    writeFileSync(removalsFile(data), JSON.stringify({ knownUntil: {}, entries: [stranger] }));
    const stop = await copyRemovals(world.service.operator, server.url, data);
    try {
      const before = (await readRemovalsFile(data)).entries;
      expect(before).toContainEqual(stranger);
      const colleague = await signIn(world, known.colleague);
      await clinic.revokeLink(colleague, (await world.enrol(colleague)).learnerId);
      await expect
        .poll(async () => (await readRemovalsFile(data)).entries, { timeout: 20_000 })
        .toHaveLength(before.length + 1);
    } finally {
      await stop();
    }
  }));

import { randomUUID } from "node:crypto";
import { readRemovals } from "@playpath/db/server";
import { afterAll, describe, expect, it } from "vitest";
import { backendOf } from "../../auth/actor";
import * as clinic from "../../index";
import { appCode, obfOf, openTestWorld, PASSWORD, pictureOf } from "../../testing";
import { restoreAfter } from "../../testing/restore";

const world = await openTestWorld();
afterAll(world.close);
const { visitor, service } = world;
const { db } = backendOf(service.operator);

const NEW_PASSWORD = "another test password";
const CONSENT = { givenBy: "Zebulon", relationship: "parent", givenOn: "2020-01-01", note: "Zeb" };
const NAMED = { confirmation: "Test Learner" };
const staffRow = ({ id }) => db.staff.findUniqueOrThrow({ where: { id } });
const signIn = ({ email }, password) => clinic.signIn(visitor, { email, password });
const tokenOf = ({ path }) => path.split("#")[1];
const teamOf = async ({ learnerId }) =>
  (await db.careTeamMember.findMany({ where: { learnerId } })).map(({ staffId }) => staffId);
const invite = (admin, roles) =>
  clinic.inviteStaff(admin, {
    ...{ name: "New Staff", email: `${randomUUID()}@example.org`, disciplines: [] },
    ...{ isAdmin: false, isClinician: true, ...roles },
  });
async function hire(admin, roles) {
  const invitation = await invite(admin, roles);
  await clinic.redeemAccountLink(visitor, { token: tokenOf(invitation), password: PASSWORD });
  return signIn(invitation, PASSWORD);
}
const give = ({ clinician, learnerId }, purpose, more) =>
  clinic.recordConsent(clinician, { ...CONSENT, learnerId, purposes: [purpose], ...more });
const giveToday = (at, purpose) =>
  give(at, purpose, { givenOn: new Date(world.clock.now).toISOString().slice(0, 10) });
const consents = ({ clinician, learnerId }) => clinic.readConsents(clinician, learnerId);
const withdraw = async (at) =>
  clinic.withdrawConsent(at.clinician, at.learnerId, (await consents(at))[0].id);
const addPhoto = async ({ clinician, learnerId }) =>
  clinic.addOwnPhoto(
    clinician,
    { learnerId, conceptKey: "milk", role: "variation" },
    await pictureOf("teal"),
  );
const photos = ({ clinician, learnerId }) => clinic.listOwnPhotos(clinician, learnerId);
const setRemoved = ({ clinician, learnerId, photo }, removed) =>
  clinic.setPhotoRemoved(clinician, { learnerId, photoId: photo.id, removed });
const addBoard = ({ clinician, learnerId }) =>
  clinic.importOwnBoard(clinician, learnerId, obfOf([["milk"]]));
const boardOf = ({ clinician, learnerId }) => clinic.readOwnBoard(clinician, learnerId);
const deactivate = ({ admin, colleague }) =>
  clinic.deactivateStaff(admin, { staffId: colleague.id });
const reactivate = ({ admin, colleague }) => clinic.reactivateStaff(admin, colleague.id);

/** Each has a clinic and a learner of its own. What `before` and `since` give is added to them. */
const CASES = {
  "erases a learner whom retention erased, and tells a device paired since": {
    since: async ({ clinician, admin, learnerId, link }) => {
      const paired = await clinic.pairDevice(visitor, { token: link.token });
      await clinic.archiveLearners(clinician, [learnerId], true);
      await clinic.setRetention(admin, { months: 1, erasing: 0 });
      const { now } = world.clock;
      world.clock.now += 40 * 86_400_000;
      await clinic.sweep(service.operator);
      world.clock.now = now;
      return { paired };
    },
    after: async ({ learnerId, credential, paired }) => {
      expect(await db.learner.count({ where: { id: learnerId } })).toBe(0);
      expect(await world.auditOf(learnerId)).toEqual([]);
      const credentials = [credential, paired.credential];
      expect(await clinic.findErased(visitor, credentials)).toEqual([true, true]);
    },
  },
  "revokes a link that was replaced": {
    since: ({ clinician, learnerId }) => clinic.replaceLink(clinician, learnerId),
    after: ({ link }) => expect(clinic.pairDevice(visitor, link)).rejects.toThrow("not found"),
  },
  "leaves active someone who was deactivated and reactivated": {
    since: (at) => deactivate(at).then(() => reactivate(at)),
    after: async ({ colleague }) => expect((await staffRow(colleague)).deactivatedAt).toBeNull(),
  },
  "reactivates someone whom the backup has as deactivated": {
    before: deactivate,
    since: reactivate,
    after: async ({ colleague }) => expect((await staffRow(colleague)).deactivatedAt).toBeNull(),
  },
  "moves roles as they were moved": {
    since: async ({ admin, colleague }) => {
      const roles = { isAdmin: true, isClinician: false, disciplines: [] };
      await clinic.editStaff(admin, {
        ...(await staffRow(colleague)),
        ...roles,
        staffId: colleague.id,
      });
      const demoted = { isAdmin: false, isClinician: true, staffId: admin.id };
      await clinic.editStaff(admin, { ...(await staffRow(admin)), ...demoted });
    },
    after: async ({ admin, colleague }) => {
      expect(await staffRow(admin)).toMatchObject({ isAdmin: false, isClinician: true });
      expect(await staffRow(colleague)).toMatchObject({ isAdmin: true, isClinician: false });
    },
  },
  "says when the only admin left came after the backup": {
    before: ({ admin }) =>
      db.clinic.update({ where: { id: admin.clinicId }, data: { name: "Adminless" } }),
    since: async ({ admin }) =>
      clinic.deactivateStaff(await hire(admin, { isAdmin: true }), { staffId: admin.id }),
    after: (_, report) => expect(report.clinicsWithoutAdmin).toEqual(["Adminless"]),
  },
  "keeps a changed password, and refuses the old one": {
    since: ({ clinician }) =>
      clinic.changePassword(clinician, { current: PASSWORD, password: NEW_PASSWORD }),
    after: async (at) => {
      await expect(signIn(at, PASSWORD)).rejects.toThrow();
      expect(await signIn(at, NEW_PASSWORD)).toMatchObject({ id: at.clinician.id });
    },
  },
  "keeps an authenticator app that was added": {
    since: async ({ clinician }) => {
      const { key, offer } = await clinic.offerAuthenticator(clinician, PASSWORD);
      await clinic.enrolAuthenticator(clinician, { offer, code: appCode(key, world.clock.now) });
    },
    after: async ({ email }) => {
      const signingIn = await clinic.beginSignIn(visitor, { email, password: PASSWORD });
      expect(signingIn.awaits).toBe("code");
    },
  },
  "ends invitations and reset links": {
    before: async ({ admin, colleague }) => ({
      links: [await invite(admin), await clinic.sendAccountLink(admin, colleague.id)],
    }),
    after: async ({ links }, report) => {
      for (const link of links) {
        await expect(clinic.readAccountLink(visitor, tokenOf(link))).rejects.toThrow("expired");
      }
      expect(report.linksEnded).toBe(2);
    },
  },
  "transfers a learner again": {
    since: ({ clinician, colleague, learnerId }) =>
      clinic.transferLearners(clinician, [learnerId], colleague.id),
    after: async (at) => expect(await teamOf(at)).toEqual([at.colleague.id]),
  },
  "leaves on a care team someone who left it and came back": {
    before: ({ clinician, colleague, learnerId }) =>
      clinic.shareLearners(clinician, [learnerId], colleague.id),
    since: async ({ clinician, colleague, learnerId }) => {
      await clinic.removeFromCareTeam(clinician, learnerId, colleague.id);
      await clinic.shareLearners(clinician, [learnerId], colleague.id);
    },
    after: async (at) => expect(await teamOf(at)).toHaveLength(2),
  },
  "keeps a learner with a team, and says so, when their clinician came after the backup": {
    since: async ({ admin, clinician, learnerId }) =>
      clinic.transferLearners(clinician, [learnerId], (await hire(admin)).id),
    after: async (at, report) => {
      expect(await teamOf(at)).toEqual([at.clinician.id]);
      expect([...report.flagged.clinician]).toEqual([at.learnerId]);
    },
  },
  "withdraws a consent, and takes the photographs out of play": {
    before: (at) => give(at, "photographs").then(() => addPhoto(at)),
    since: withdraw,
    after: async (at) => {
      expect(await consents(at)).toMatchObject([{ givenBy: "Zebulon", withdrawnBy: "Test Staff" }]);
      expect(await photos(at)).toEqual([]);
    },
  },
  "withdraws a consent that the backup lacks, as it lacks who recorded it": {
    since: async ({ admin, clinician, learnerId }) => {
      const hired = { clinician: await hire(admin), learnerId };
      await clinic.shareLearners(clinician, [learnerId], hired.clinician.id);
      await give(hired, "practice").then(() => withdraw(hired));
    },
    after: async (at) => {
      expect(await consents(at)).toMatchObject([{ givenBy: "", recordedBy: null }]);
      await expect(clinic.replaceLink(at.clinician, at.learnerId)).rejects.toThrow("withdrawn");
    },
  },
  "lets a consent that was given again stand, while the old link stays revoked": {
    before: (at) => give(at, "practice"),
    since: (at) => withdraw(at).then(() => giveToday(at, "practice")),
    after: async (at) => {
      const standing = (await consents(at)).map((one) => [one.replaced, one.withdrawnAt !== null]);
      expect(standing).toEqual([
        [false, false],
        [true, true],
      ]);
      expect(await clinic.readLink(at.clinician, at.learnerId)).toBeNull();
      await clinic.replaceLink(at.clinician, at.learnerId);
    },
  },
  "removes a photograph and a board": {
    before: (at) => addBoard(at).then(async () => ({ photo: await addPhoto(at) })),
    since: (at) =>
      setRemoved(at, true).then(() => clinic.removeOwnBoard(at.clinician, at.learnerId)),
    after: async (at) => expect([await photos(at), await boardOf(at)]).toEqual([[], null]),
  },
  "keeps a photograph that was put back, and a board that was only replaced": {
    before: (at) => addBoard(at).then(async () => ({ photo: await addPhoto(at) })),
    since: async (at) => {
      for (const removed of [true, false]) await setRemoved(at, removed);
      await addBoard(at);
    },
    after: async (at) => {
      expect(await photos(at)).toHaveLength(1);
      expect(await boardOf(at)).not.toBeNull();
    },
  },
  "ends a request to erase that was taken back": {
    before: ({ clinician, learnerId }) => clinic.requestErasure(clinician, { learnerId, ...NAMED }),
    since: ({ clinician, learnerId }) => clinic.cancelErasure(clinician, learnerId),
    after: async ({ admin }) => expect(await clinic.listErasureRequests(admin)).toEqual([]),
  },
  "withdraws a release": {
    since: async ({ admin }) => {
      const milk = await db.release.findFirst({ where: { key: "milk", clinicId: null } });
      await clinic.withdrawRelease(admin, { ...milk, reason: "Zebulon dislikes it" });
    },
    after: async ({ device }) =>
      expect((await clinic.programForDevice(device)).assignments[0]?.manifest ?? null).toBeNull(),
  },
};

// One restore serves every case, since a restore takes seconds.
const scenes = new Map();
for (const [name, { before }] of Object.entries(CASES)) {
  const staff = await world.addClinic();
  const scene = { ...staff, ...(await world.enrol(staff.clinician)) };
  scenes.set(name, { ...(await before?.(scene)), ...scene });
}
const report = await restoreAfter(world, async () => {
  for (const [name, scene] of scenes) {
    scenes.set(name, { ...(await CASES[name].since?.(scene)), ...scene });
  }
});

describe("a restore", () => {
  it.each(Object.keys(CASES))("%s", (name) => CASES[name].after(scenes.get(name), report));

  it("has worked from removals that hold no name, address, words or learner's id", async () => {
    const { entries } = await readRemovals(world.databaseUrl);
    expect(new Set(entries.map(({ kind }) => kind)).size).toBeGreaterThan(10);
    const ids = [...scenes.values()].map(({ learnerId }) => learnerId);
    expect(JSON.stringify(entries)).not.toMatch(new RegExp(`Zeb|Test |@|${ids.join("|")}`));
  });

  it("changes nothing more when the restored clinic is backed up and restored", async () => {
    const before = await readRemovals(world.databaseUrl);
    const again = await restoreAfter(world, async () => {});
    expect(again.changes).toEqual(new Map());
    const { entries } = await readRemovals(world.databaseUrl);
    expect(new Set(entries)).toEqual(new Set(before.entries));
  });
});

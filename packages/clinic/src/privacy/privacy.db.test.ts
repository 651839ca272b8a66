import { randomUUID } from "node:crypto";
import { strFromU8 } from "fflate";
import { afterAll, describe, expect, it } from "vitest";
import * as clinic from "..";
import { backendOf } from "../auth/actor";
import { publishRelease } from "../content/publish";
import { auditFilterInput, defaultCriterion, ERASED_LEARNER, NEEDED_SIGN_OFFS } from "../inputs";
import {
  exportedRecord,
  LEARNER,
  obfOf,
  openTestWorld,
  pictureOf,
  planFor,
  tablesHolding,
} from "../testing";
import { foreignKeys, learnerTables } from "./learner-tables";

const world = await openTestWorld();
afterAll(world.close);
const { operator } = world.service;
const { db, openReleases } = backendOf(operator);
const here = await world.addClinic();
const { clinician, colleague, admin } = here;
const both = { ...clinician, isAdmin: true };
const DAY_MS = 86_400_000;

const CONSENT = { givenBy: "Test Parent", relationship: "parent", givenOn: "2020-01-01", note: "" };
const GROUP = { cooperative: true, boardSize: 9, timeLimitMs: null, acknowledgePilot: true };
const erase = ({ learnerId }, confirmation = "Test Learner") =>
  clinic.eraseLearner(both, { learnerId, confirmation });
const exists = async ({ learnerId: id }) => (await db.learner.count({ where: { id } })) === 1;
const addPhoto = async ({ learnerId }, colour) =>
  clinic.addOwnPhoto(
    clinician,
    { learnerId, conceptKey: "milk", role: "variation" },
    await pictureOf(colour),
  );

/** A learner with something in every corner, each marked with `word`. */
async function fullRecord(word, colour) {
  const learner = await world.enrol(clinician, { trials: 3 });
  const { learnerId, assignmentId, device } = learner;
  const details = { firstName: word, lastName: "", reference: `${word}-ref` };
  await clinic.editLearner(clinician, learnerId, { ...LEARNER, ...details });
  await clinic.recordConsent(clinician, {
    ...CONSENT,
    learnerId,
    givenBy: word,
    purposes: ["practice"],
  });
  await clinic.saveNote(clinician, { learnerId, noteId: randomUUID(), basedOn: 0, text: word });
  await clinic.createLearnerGroup(clinician, `Class ${randomUUID()}`, [learnerId]);
  await db.assignment.update({
    where: { id: assignmentId },
    data: { instructions: `Sit by ${word}.` },
  });
  await clinic.createTemplate(clinician, { name: randomUUID(), fromLearnerId: learnerId });
  const measure = "word_comprehension";
  const criterion = defaultCriterion(measure, planFor().settings, null);
  await clinic.setGoal(clinician, { assignmentId, measure, criterion, targetDate: "2999-01-01" });

  const photo = await addPhoto(learner, colour);
  const images = [{ id: 1, data: `data:;base64,${(await pictureOf(colour)).toString("base64")}` }];
  await clinic.importOwnBoard(
    clinician,
    learnerId,
    obfOf([[word]], { [word]: { image_id: 1 } }, { images }),
  );
  const played = await learner.playAndUpload();
  await clinic.readPlaySessionResults(clinician, played.playSession.id);
  await clinic.recordUpload(device, { ...played, events: [{ broken: word }] });
  await clinic.recordUpload({ ...device, kind: "revoked_device" }, { ...played, events: [word] });
  await clinic.writePresence(operator, {
    playing: [{ deviceId: device.id, assignmentId }],
    left: [],
  });

  for (const closedAt of [new Date(world.clock.now), null]) {
    const { roomId } = await clinic.openGroup(clinician, { ...GROUP, learnerIds: [learnerId] });
    const entry = { type: "arrive", who: `learner:${learnerId}`, at: world.clock.now };
    await clinic.appendTicks(operator, [{ roomId, seq: 1, entries: [entry] }]);
    await db.room.update({ where: { id: roomId }, data: { closedAt } });
  }
  await clinic.stopForDistress(clinician, { learnerId, playSessionId: played.playSession.id });
  await clinic.requestErasure(clinician, { learnerId, confirmation: word });
  return { ...learner, played, photo };
}

const exportOf = ({ learnerId }) => exportedRecord(clinician, learnerId);

const addEvents = (playSessionId, count) => db.$executeRaw`
  INSERT INTO "Event" SELECT "playSessionId", 1000 + n, kind, version, "deviceTime", payload, detail, inputs, "receivedAt"
  FROM "Event", generate_series(1, ${count}::int) n WHERE "playSessionId" = ${playSessionId}::uuid AND seq = 0`;

describe("erasure", () => {
  it("leaves nothing of the learner in any table, and all of their neighbour", async () => {
    const [gone, kept] = [await fullRecord("Zebulon", "teal"), await fullRecord("Quillan", "gold")];
    const { learnerId, assignmentId, device, played, photo } = gone;
    await addEvents(played.playSession.id, 2000);
    const [onBoard] = await db.boardPicture.findMany({ where: { learnerId } });
    const { bytes } = await clinic.readContentFile(clinician, photo.sha256);
    const releases = await db.release.findMany({ where: { learnerId } });
    const traces = [
      ...["Zebulon", learnerId, assignmentId, device.id, played.playSession.id],
      ...[photo.sha256, bytes, onBoard.bytes, ...releases.map(({ checksum }) => checksum)],
    ];
    expect(await tablesHolding(world.service, traces)).toEqual(
      expect.arrayContaining([
        "AuditEntry",
        "Blob",
        "BoardPicture",
        "Consent",
        "DistressStop",
        "Event",
        "Goal",
        "HeldEvent",
        "NoteVersion",
        "QuarantinedEvent",
        "Room",
        "RoomTick",
      ]),
    );
    const withoutAudit = ({ files: { "records/AuditEntry.json": _, ...files } }) => files;
    const before = withoutAudit(await exportOf(kept));

    await erase(gone, " zebulon ");
    expect(await tablesHolding(world.service, traces)).toEqual([]);
    expect(releases.filter(({ id }) => openReleases.has(id))).toEqual([]);
    expect(withoutAudit(await exportOf(kept))).toEqual(before);

    const credentials = [gone.credential, kept.credential, "never issued"];
    expect(await clinic.findErased(world.visitor, credentials)).toEqual([true, false, false]);
    expect(await world.service.device(gone.credential)).toBeNull();
    const left = await world.auditOf(ERASED_LEARNER);
    expect(left.at(-1)).toMatchObject({ action: "learner.erased", actorId: clinician.id });
    expect(left.map(({ action }) => action)).toContain("note.added");
    await expect(db.auditEntry.deleteMany()).rejects.toThrow("append-only");
  });

  const share = ({ clinician, colleague }, learnerId) =>
    clinic.shareLearners(clinician, [learnerId], colleague.id);
  const deactivate = ({ admin, clinician }, successorId) =>
    clinic.deactivateStaff(admin, { staffId: clinician.id, successorId });

  it.each([
    ["transfers", (at, id) => clinic.transferLearners(at.clinician, [id], at.colleague.id)],
    [
      "is taken off the team",
      (at, id) =>
        share(at, id).then(() => clinic.removeFromCareTeam(at.colleague, id, at.clinician.id)),
    ],
    ["is deactivated", (at) => deactivate(at, at.colleague.id)],
    ["is deactivated from a shared team", (at, id) => share(at, id).then(() => deactivate(at))],
    [
      "stops being a clinician",
      ({ admin, clinician, colleague, email }) => {
        const role = { name: "Test Staff", email, isAdmin: true, isClinician: false };
        const edit = { staffId: clinician.id, successorId: colleague.id, disciplines: [] };
        return clinic.editStaff(admin, { ...role, ...edit });
      },
    ],
    [
      "leaves before there is a successor",
      async (at) => {
        const [staffId, successorId] = [at.clinician.id, at.colleague.id];
        await clinic.deactivateStaff(at.admin, { staffId: successorId });
        await deactivate(at);
        expect(await clinic.listErasureRequests(at.admin)).toHaveLength(1);
        await clinic.reactivateStaff(at.admin, successorId);
        await clinic.handOverCaseload(at.admin, { staffId, successorId });
      },
    ],
  ])("stays asked for, with the next clinician, when whoever asked %s", async (_way, leave) => {
    const at = await world.addClinic();
    const { id: learnerId } = await clinic.addLearner(at.clinician, LEARNER);
    await clinic.requestErasure(at.clinician, { learnerId, confirmation: "Test Learner" });
    await leave(at, learnerId);

    expect(await clinic.readErasureRequest(at.colleague, learnerId)).not.toBeNull();
    expect(await clinic.listErasureRequests(at.admin)).toMatchObject([
      { learnerId, passedOn: true },
    ]);
    const actions = (await world.auditOf(learnerId)).map(({ action }) => action);
    expect(actions.filter((action) => action === "erasure.passed_on")).toHaveLength(1);
    await clinic.approveErasure(at.admin, { learnerId, confirmation: "erase" });
    expect(await exists({ learnerId })).toBe(false);
  });

  it("spares a twin's copy of the same photograph", async () => {
    const twins = [await world.enrol(clinician), await world.enrol(clinician)];
    const { sha256 } = await addPhoto(twins[0], "navy");
    await addPhoto(twins[1], "navy");
    await erase(twins[0]);
    expect(await clinic.readContentFiles(twins[1].device, [sha256])).toHaveLength(1);
    await erase(twins[1]);
    expect(await db.blob.count({ where: { sha256 } })).toBe(0);
  });

  it("takes the learner's name, a clinician of theirs and an admin", async () => {
    const learner = await world.enrol(clinician);
    const named = { learnerId: learner.learnerId, confirmation: "Test Learner" };
    const approval = { ...named, confirmation: "erase" };
    await expect(erase(learner, "Test")).rejects.toThrow("not this learner's name");
    await expect(clinic.eraseLearner(clinician, named)).rejects.toThrow("Only an admin");
    await expect(clinic.eraseLearner({ ...colleague, isAdmin: true }, named)).rejects.toThrow(
      "not found",
    );
    await expect(clinic.approveErasure(admin, approval)).rejects.toThrow("not found");

    await clinic.requestErasure(clinician, named);
    expect(await clinic.listErasureRequests(admin)).toContainEqual(
      expect.objectContaining({ learnerId: learner.learnerId, name: null }),
    );
    const stranger = (await world.addClinic()).admin;
    await expect(clinic.approveErasure(stranger, approval)).rejects.toThrow("not found");
    await expect(clinic.approveErasure(admin, named)).rejects.toThrow('Type "erase"');
    expect(await exists(learner)).toBe(true);
    await clinic.approveErasure(admin, approval);
    expect(await exists(learner)).toBe(false);
  });
});

describe("a learner's export", () => {
  it("reaches every table that refers to anything of a learner's", async () => {
    const exported = (await learnerTables(db)).map(({ table }) => table);
    // Only shared releases are ever reviewed or withdrawn.
    const ofSharedReleases = ["SignOff", "Withdrawal"];
    const loose = (await foreignKeys(db)).filter(
      ({ table, parent }) => exported.includes(parent) && !exported.includes(table),
    );
    expect(loose.map(({ table }) => table)).toEqual(ofSharedReleases);

    const naming = await db.$queryRaw`
      SELECT table_name::text FROM information_schema.columns
      WHERE table_schema = 'public' AND column_name ~* '(learner|assignment|playSession)Id'`;
    expect(exported).toEqual(expect.arrayContaining(naming.map((row) => row.table_name)));
    // An export leaves bytes out of its JSON, so `filesOf` must know each table that has any.
    const withBytes = await db.$queryRaw`
      SELECT table_name::text FROM information_schema.columns
      WHERE data_type = 'bytea' AND table_name = ANY (${exported}::text[])`;
    expect(withBytes).toEqual([{ table_name: "BoardPicture" }]);
  });

  it("holds all of their rows and pictures, no secret, and nobody else's", async () => {
    const [learner, other] = [await fullRecord("Ottoline", "plum"), await world.enrol(clinician)];
    const { learnerId, played, photo, link } = learner;
    await other.playAndUpload();
    await addEvents(played.playSession.id, 1200);
    const { files, rows } = await exportOf(learner);

    expect(rows("Learner")).toMatchObject([{ id: learnerId, reference: "Ottoline-ref" }]);
    expect(rows("NoteVersion")).toMatchObject([{ text: "Ottoline" }]);
    expect(new Set(rows("Event").map(({ seq }) => seq)).size).toBe(played.events.length + 1200);
    expect(rows("Event")).toHaveLength(played.events.length + 1200);
    expect(rows("AuditEntry").at(-1).action).toBe("learner.exported");
    expect(JSON.parse(strFromU8(files["staff.json"]))).toEqual([
      { id: clinician.id, name: "Test Staff" },
    ]);
    const { bytes } = await clinic.readContentFile(clinician, photo.sha256);
    expect(Buffer.compare(files[`files/${photo.sha256}.webp`], bytes)).toBe(0);
    expect(files[`files/${rows("BoardPicture")[0].sha256}.webp`].length).toBeGreaterThan(0);

    const text = Object.values(files)
      .map((file) => strFromU8(file))
      .join();
    const { tokenHash, codeHash, sealed } = await db.link.findFirst({ where: { learnerId } });
    const { credentialHash } = await db.device.findFirst({ where: { learnerId } });
    const secrets = [link.token, tokenHash, codeHash, sealed, credentialHash, other.learnerId];
    expect(secrets.filter((secret) => text.includes(secret))).toEqual([]);
  });
});

describe("a private release", () => {
  it("follows the release that the clinic plays, and has its sign-offs", async () => {
    const { clinician, admin } = await world.addClinic();
    const learner = await world.enrol(clinician, { trials: 1 });
    const photo = { learnerId: learner.learnerId, conceptKey: "milk", role: "variation" };
    const { sha256 } = await clinic.addOwnPhoto(clinician, photo, await pictureOf("olive"));
    const isPilot = async () => {
      const { id } = (await learner.playAndUpload()).playSession;
      return (await db.playSession.findUnique({ where: { id } })).pilot;
    };
    expect(await isPilot()).toBe(true);

    const shipped = await db.releaseFile.findMany({
      where: { release: { key: "milk", clinicId: null } },
      include: { blob: true },
    });
    const files = shipped.map(({ path, blob }) => ({ path, bytes: blob.bytes }));
    files.push({ path: "locales/fr/strings.json", bytes: Buffer.from("{}") });
    await publishRelease(db, admin, { kind: "concept", key: "milk", files });
    const { releases } = await clinic.programForDevice(learner.device);
    const milk = releases.find(({ key }) => key === "milk").files;
    expect(milk).toHaveProperty(["locales/fr/strings.json"]);
    expect(Object.values(milk)).toContain(sha256);

    const signed = { clinicId: admin.clinicId, staffId: admin.id, signedAt: new Date(0) };
    const shared = await db.release.findMany({ where: { learnerId: null } });
    await db.signOff.createMany({
      data: shared.flatMap(({ id: releaseId, kind }) =>
        NEEDED_SIGN_OFFS[kind].map((discipline) => ({ ...signed, releaseId, discipline })),
      ),
    });
    expect(await isPilot()).toBe(false);
  });
});

describe("consent", () => {
  const daysAgo = (days) => new Date(world.clock.now - days * DAY_MS).toISOString().slice(0, 10);

  async function give({ learnerId }, purpose) {
    const given = { ...CONSENT, learnerId, purposes: [purpose], givenOn: daysAgo(0) };
    await clinic.recordConsent(clinician, given);
    const [{ id }] = await clinic.readConsents(clinician, learnerId);
    return () => clinic.withdrawConsent(clinician, learnerId, id);
  }

  it("to practice, once withdrawn, ends the link until it is given again", async () => {
    const learner = await world.enrol(clinician);
    const { learnerId, credential } = learner;
    const [outdated, withdraw] = [await give(learner, "practice"), await give(learner, "practice")];
    await expect(outdated()).rejects.toThrow("replaced");
    await withdraw();
    expect((await world.service.device(credential)).kind).toBe("revoked_device");
    await expect(clinic.replaceLink(clinician, learnerId)).rejects.toThrow("was withdrawn");

    await give(learner, "practice");
    await clinic.replaceLink(clinician, learnerId);
    expect(await clinic.readConsents(clinician, learnerId)).toMatchObject([
      { replaced: false, withdrawnAt: null, givenOn: daysAgo(0) },
      { replaced: true, withdrawnAt: new Date(world.clock.now).toISOString() },
      { replaced: true, withdrawnAt: null },
    ]);
  });

  it("to photographs, once withdrawn, takes them out of play", async () => {
    const learner = await world.enrol(clinician);
    const withdraw = await give(learner, "photographs");
    const { id: photoId, sha256 } = await addPhoto(learner, "pink");
    await withdraw();
    expect(JSON.stringify(await clinic.programForDevice(learner.device))).not.toContain(sha256);
    await expect(addPhoto(learner, "grey")).rejects.toThrow("was withdrawn");
    const restoring = { learnerId: learner.learnerId, photoId, removed: false };
    await expect(clinic.setPhotoRemoved(clinician, restoring)).rejects.toThrow("was withdrawn");
  });

  it("goes by the later date, in every order of filing", async () => {
    // A number files a consent of that many days ago. "W" withdraws, today, whichever stands.
    for (const [filings, stands] of [
      [[9, "W", 3], "W"],
      [[3, "W", 9], "W"],
      [[3, 9, "W", 1], "W"],
      [[0, "W", 1], "W"],
      [[3, 9], 3],
      [[9, 3], 3],
      [[9, "W", 3, 0], 0],
      [[9, "W", 0, 3], 0],
      [[9, "W", 0, "W", 3], "W"],
    ]) {
      const { id: learnerId } = await clinic.addLearner(clinician, LEARNER);
      const standing = async () =>
        (await clinic.readConsents(clinician, learnerId)).filter(({ replaced }) => !replaced);
      for (const filing of filings) {
        if (filing === "W") {
          await clinic.withdrawConsent(clinician, learnerId, (await standing())[0].id);
          continue;
        }
        const given = { ...CONSENT, learnerId, purposes: ["practice"], givenOn: daysAgo(filing) };
        const { outdated } = await clinic.recordConsent(clinician, given);
        expect(outdated).toBe((await standing())[0].givenOn !== given.givenOn);
      }
      const told = (await standing()).map((one) => (one.withdrawnAt ? "W" : one.givenOn));
      expect(told, `${filings}`).toEqual([stands === "W" ? "W" : daysAgo(stands)]);
      const linking = await clinic.replaceLink(clinician, learnerId).catch((error) => error);
      expect(linking instanceof Error, `${filings}`).toBe(stands === "W");
    }
  });

  it("cannot be dated in the future", async () => {
    const { learnerId } = await world.enrol(clinician);
    const consent = { ...CONSENT, learnerId, purposes: ["practice"], givenOn: "2999-01-01" };
    await expect(clinic.recordConsent(clinician, consent)).rejects.toThrow("yet to come");
  });
});

describe("the audit log", () => {
  const search = (actor, filter, cursor) =>
    clinic.readAuditLog(actor, auditFilterInput.parse(filter), cursor);
  const actions = async (...query) => (await search(...query)).lines.map(({ action }) => action);

  it("is searched by who, what and learner, and names only the admin's own learners", async () => {
    const { learnerId, playAndUpload } = await world.enrol(clinician, { trials: 1 });
    await playAndUpload();
    expect(await actions(admin, { learnerId })).toEqual([
      "link.read",
      "program.extended",
      "learner.added",
    ]);
    expect(await actions(admin, { learnerId, what: "views" })).toEqual(["link.read"]);
    expect(await actions(admin, { learnerId: learnerId.slice(0, 8).toUpperCase() })).toEqual(
      await actions(admin, { learnerId }),
    );
    expect(await actions(admin, { learnerId, who: "devices", what: "changes" })).toEqual([
      "events.uploaded",
      "device.paired",
    ]);
    expect(await actions(admin, { learnerId, who: colleague.id })).toEqual([]);
    expect(await actions((await world.addClinic()).admin, { learnerId })).toEqual([]);

    const nameFor = async (actor) => (await search(actor, { learnerId })).lines[0].learner.name;
    expect(await nameFor(both)).toBe("Test Learner");
    expect(await nameFor(admin)).toBeNull();
    expect(await nameFor({ ...colleague, isAdmin: true })).toBeNull();
    expect((await clinic.readAuditChoices(admin)).actions).toContain("events.uploaded");
  });

  it("goes by the clinic's days, and pages through rows of one instant without loss", async () => {
    const { admin } = await world.addClinic();
    const { clinicId } = admin;
    await db.clinic.update({ where: { id: clinicId }, data: { timeZone: "Pacific/Auckland" } });
    const row = (at) => ({ clinicId, actorKind: "staff", action: "test.done", at });
    // Auckland's clocks went back on 5 April 2020, which made it 25 hours long.
    const outside = ["2020-04-04T10:59:59Z", "2020-04-05T12:00:00Z"];
    const inside = ["2020-04-04T11:00:00Z", ...Array(2100).fill("2020-04-05T11:59:59Z")];
    await db.auditEntry.createMany({ data: [...outside, ...inside].map(row) });

    const filter = auditFilterInput.parse({ from: "2020-04-05", to: "2020-04-05" });
    const exported = [];
    for await (const lines of clinic.exportAuditLog(admin, filter)) exported.push(...lines);
    expect([exported.length, new Set(exported.map(({ id }) => id)).size]).toEqual([2101, 2101]);
    const first = await search(admin, filter);
    const second = await search(admin, filter, first.next);
    expect([...first.lines, ...second.lines]).toEqual(exported.slice(0, 400));
  });
});

describe("the sweep", () => {
  it("erases only learners archived and untouched for the period, once the admin has seen how many", async () => {
    const { clinician, colleague, admin } = await world.addClinic();
    const learners = [];
    while (learners.length < 4) learners.push(await world.enrol(clinician, { trials: 1 }));
    const [due, noted, playedLate, active] = learners;
    const elsewhere = await world.enrol(here.clinician);
    const offline = await playedLate.play();
    const ids = [due, noted, playedLate].map(({ learnerId }) => learnerId);
    await clinic.archiveLearners(clinician, ids, true);
    await clinic.archiveLearners(here.clinician, [elsewhere.learnerId], true);

    world.clock.now += 360 * DAY_MS;
    expect(await clinic.previewRetention(admin, 12)).toEqual({ erasing: 0 });
    await clinic.readLearner(clinician, due.learnerId);
    await clinic.createLearnerGroup(clinician, "Leavers", [due.learnerId]);
    await clinic.transferLearners(clinician, [due.learnerId], colleague.id);
    await clinic.shareLearners(colleague, [due.learnerId], clinician.id);
    await clinic.saveNote(clinician, { ...noted, noteId: randomUUID(), basedOn: 0, text: "Rang" });
    await clinic.recordUpload(playedLate.device, offline);
    world.clock.now += 7 * DAY_MS;
    await clinic.sweep(operator);
    expect(await clinic.previewRetention(admin, 12)).toEqual({ erasing: 1 });

    await expect(clinic.setRetention(admin, { months: 12, erasing: 0 })).rejects.toThrow("now 1");
    await clinic.setRetention(admin, { months: 12, erasing: 1 });
    await Promise.all([clinic.sweep(operator), clinic.sweep(operator)]);
    const survivors = await Promise.all([due, noted, playedLate, active, elsewhere].map(exists));
    expect(survivors).toEqual([false, true, true, true, true]);
    const logged = await clinic.readAuditLog(admin, { who: "people", what: "learner.erased" });
    expect(logged.lines).toMatchObject([
      { actor: { kind: "retention" }, learner: { erased: true } },
    ]);
  });

  it("deletes a room a week after it closes, and never an open one", async () => {
    const { player } = await world.addPlayer();
    const [closed, open] = [
      await world.pair("ranked", [player]),
      await world.pair("quick", [player]),
    ];
    await db.ratingChange.create({
      data: { roomId: closed, playerId: player.id, before: 1, after: 2 },
    });
    await db.room.update({ where: { id: closed }, data: { closedAt: new Date(world.clock.now) } });
    async function roomsAfter(days) {
      world.clock.now += days * DAY_MS;
      await clinic.sweep(operator);
      return db.room.findMany({ where: { id: { in: [closed, open] } } });
    }
    expect(await roomsAfter(6)).toHaveLength(2);
    expect(await roomsAfter(2)).toMatchObject([{ id: open }]);
  });

  it("unlinks an audit row that was written just after an erasure", async () => {
    const late = { clinicId: admin.clinicId, actorKind: "staff", action: "learner.read" };
    const learnerId = randomUUID();
    await db.auditEntry.create({ data: { ...late, learnerId, at: new Date(world.clock.now) } });
    await clinic.sweep(operator);
    expect(await world.auditOf(learnerId)).toEqual([]);
  });
});

import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { ACTIVITIES, OUTCOMES } from "@playpath/game-core/schemas";
import { DEFAULT_WALK_SETTINGS, spaceWalking } from "@playpath/game-core/space-walking";
import { simulatedWalker } from "@playpath/game-core/space-walking/contract";
import { SMTPServer } from "smtp-server";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { backendOf } from "../auth/actor";
import { missedPractice } from "../caseload/today/missed-practice";
import { revokeLink } from "../learners/links";
import { leftOutOf } from "../outcomes/reports/report";
import { pauseAssignment, removeAssignment } from "../programs/assignments";
import { programForDevice } from "../programs/delivery";
import { readProgram } from "../programs/program";
import { listPlaySessions, readPlaySession } from "../recording/play-sessions";
import { recordUpload, settleHeldEvents } from "../recording/uploads";
import { openService } from "../service";
import { firstResults, LEARNER, openTestWorld, runJobs } from "../testing";
import { markConcernSeen, markLostConcernSeen, unseenConcerns } from "./holds";

const world = await openTestWorld();
afterAll(world.close);
const { db } = backendOf(world.service.operator);

const MINUTE_MS = 60_000;
const OPEN = { type: "incident_opened" };
const WITHDRAW = { type: "incident_closed" };
const FALL = { type: "incident", concern: "fall" };

const doing =
  (inputs, left = [...inputs]) =>
  () =>
    left.length > 0 ? { afterMs: 500, input: left.shift() } : null;

async function enrol() {
  const clinic = await world.addClinic();
  const learner = await world.enrol(clinic.clinician);
  const walking = await world.addActivity(
    clinic.clinician,
    learner,
    spaceWalking,
    DEFAULT_WALK_SETTINGS,
  );
  /** Gives a way to upload the events of these inputs, so many at a time. */
  async function report(...inputs) {
    const { playSession, events } = await walking.play(doing([{ type: "begin" }, ...inputs]));
    const send = (count) =>
      recordUpload(learner.device, { playSession, events: events.splice(0, count) });
    await send(1);
    return { id: playSession.id, send };
  }
  return {
    ...clinic,
    ...learner,
    ...walking,
    report,
    held: async () => (await programForDevice(learner.device)).assignments.at(-1).held,
    unseen: async () => (await unseenConcerns(clinic.clinician)).map(({ concern }) => concern),
  };
}

describe("a report of a fall", () => {
  it("holds the game from its opening until its withdrawal, which stays in the record", async () => {
    const { report, held, unseen, clinician } = await enrol();
    const { id, send } = await report(OPEN, WITHDRAW);
    await send(1);
    expect([await held(), await unseen()]).toEqual([true, ["possible_fall"]]);
    await send(1);
    expect([await held(), await unseen()]).toEqual([false, []]);
    expect((await readPlaySession(clinician, id)).playSession.withdrawnReports).toBe(1);
  });

  it("is heard from a revoked link, whose other events wait for a decision", async () => {
    const { play, credential, learnerId, unseen, clinician } = await enrol();
    const walk = (after) => play(simulatedWalker({ stepMs: 2_000, after }));
    const [uneventful, fallen] = [await walk(), await walk({ steps: 4, comes: "fall" })];
    await revokeLink(clinician, learnerId);
    const revoked = await world.service.device(credential);
    await recordUpload(revoked, uneventful);
    await recordUpload(revoked, fallen);
    const trials = async () =>
      (await listPlaySessions(clinician, learnerId)).playSessions.map((one) => one.trials);
    expect([await unseen(), await trials()]).toEqual([["fall"], [0]]);
    await markConcernSeen(clinician, fallen.playSession.id);
    await settleHeldEvents(clinician, learnerId, true);
    const steps = uneventful.events.filter(({ kind }) => kind === "step").length;
    expect([await unseen(), await trials()]).toEqual([[], [4, steps]]);
  });

  it.each([
    ["its answer", [OPEN, FALL], "fall"],
    ["another report", [OPEN, WITHDRAW, OPEN], "possible_fall"],
  ])("that was seen while open holds again on %s", async (_, inputs, concern) => {
    const { report, held, unseen, clinician } = await enrol();
    const { id, send } = await report(...inputs);
    await send(1);
    await markConcernSeen(clinician, id, "possible_fall");
    expect(await held()).toBe(false);
    await send(2);
    expect([await held(), await unseen()]).toEqual([true, [concern]]);
  });

  it("stays seen if its ending says nothing new", async () => {
    const { report, held, clinician } = await enrol();
    const { id, send } = await report(OPEN, { type: "stop", reason: "interrupted" });
    await send(1);
    await markConcernSeen(clinician, id);
    await send(1);
    expect(await held()).toBe(false);
  });

  it("is not lifted by a clinician who has yet to read its answer", async () => {
    const { report, held, clinician } = await enrol();
    const { id, send } = await report(OPEN, FALL);
    await send(2);
    await expect(markConcernSeen(clinician, id, "possible_fall")).rejects.toThrow("has changed");
    expect(await held()).toBe(true);
  });

  it("is polled for by the care team alone, with nothing written to the audit log", async () => {
    const { report, unseen, colleague } = await enrol();
    await (await report(OPEN, FALL)).send(2);
    const entries = await db.auditEntry.count();
    expect([await unseen(), await unseenConcerns(colleague)]).toEqual([["fall"], []]);
    expect(await db.auditEntry.count()).toBe(entries);
  });
});

describe("a report from home", () => {
  it("holds the game, and enters no figure", async () => {
    const { playAndUpload, held, clinician, learnerId } = await enrol();
    await playAndUpload(doing([OPEN, FALL]), { justTrying: true });
    expect(await held()).toBe(true);
    const { points, own, adherence } = await firstResults(clinician, learnerId, "space_walking");
    expect([points, own.symptoms]).toMatchObject([[], [{ concern: "fall" }]]);
    const days = adherence.weeks.flatMap((week) => week.days);
    expect(days.filter((day) => day.completed + day.abandoned + day.unended > 0)).toEqual([]);
    expect(leftOutOf(await db.playSession.findMany({ where: { learnerId } })).justTrying).toBe(0);
  });

  it("has an assignment while the game is paused, and for a fortnight after its removal", async () => {
    const { clinician, device, assignmentId } = await enrol();
    const under = async () => (await programForDevice(device)).fallsUnder?.id;
    await pauseAssignment(clinician, assignmentId, true);
    expect(await under()).toBe(assignmentId);
    await removeAssignment(clinician, assignmentId, true);
    expect(await under()).toBe(assignmentId);
    world.clock.now += 15 * 24 * 60 * MINUTE_MS;
    expect(await under()).toBeUndefined();
  });
});

describe("with a second activity of the same hazard", () => {
  const tightrope = { ...spaceWalking, key: "tightrope" };
  beforeAll(() => {
    ACTIVITIES.tightrope = { ...ACTIVITIES.space_walking, rules: tightrope };
    OUTCOMES.set("tightrope", ACTIVITIES.tightrope.outcomes);
  });
  afterAll(() => {
    delete ACTIVITIES.tightrope;
    OUTCOMES.delete("tightrope");
  });

  /** The program is a concept game, which has no hazard, then Space Walking, then the second. */
  async function enrolInBoth() {
    const one = await enrol();
    const rope = await world.addActivity(one.clinician, one, tightrope, DEFAULT_WALK_SETTINGS);
    const held = async () =>
      (await programForDevice(one.device)).assignments.map(({ held }) => held);
    return { ...one, rope, held };
  }

  it("a fall in either holds both, and nothing else, until it is seen", async () => {
    const { rope, playAndUpload, held, clinician, learnerId } = await enrolInBoth();
    for (const play of [rope.playAndUpload, playAndUpload]) {
      const { id } = (await play(doing([OPEN, FALL]))).playSession;
      expect(await held()).toEqual([false, true, true]);
      const program = await readProgram(clinician, learnerId);
      expect(program.map(({ heldBy }) => heldBy?.playSessionId)).toEqual([undefined, id, id]);
      await markConcernSeen(clinician, id);
      expect(await held()).toEqual([false, false, false]);
    }
  });

  it("so does a fall whose play was quarantined", async () => {
    const { rope, device, held, clinician, learnerId } = await enrolInBoth();
    const { playSession, events } = await rope.play(doing([OPEN, FALL]));
    await recordUpload(device, {
      playSession: { ...playSession, assignmentId: randomUUID() },
      events,
    });
    expect(await held()).toEqual([false, true, true]);
    await markLostConcernSeen(clinician, learnerId, playSession.id);
    expect(await held()).toEqual([false, false, false]);
  });

  it("the other's days on hold ask for no practice, in its results or on Today", async () => {
    const { rope, clinician, learnerId } = await enrolInBoth();
    const [concept] = await readProgram(clinician, learnerId);
    const { id } = (await rope.playAndUpload(doing([OPEN, FALL]))).playSession;
    const { adherence } = await firstResults(clinician, learnerId, "space_walking");
    const days = adherence.weeks.flatMap((week) => week.days);
    expect(days.some(({ paused }) => paused)).toBe(true);

    const later = new Date(world.clock.now + 10 * 24 * 60 * MINUTE_MS);
    const missed = async () => (await missedPractice(db, { id: learnerId }, later)).length;
    expect(await missed()).toBe(1);
    await removeAssignment(clinician, concept.id, true);
    expect(await missed()).toBe(0);
    await markConcernSeen(clinician, id);
    expect(await missed()).toBe(1);
  });

  it("a fall can be reported from home under either", async () => {
    const { rope, clinician, device, assignmentId } = await enrolInBoth();
    await removeAssignment(clinician, assignmentId, true);
    expect((await programForDevice(device)).fallsUnder.id).toBe(rope.assignmentId);
  });
});

describe("with a mail server", async () => {
  const inbox = [];
  const refused = new Set();
  const smtp = new SMTPServer({
    disabledCommands: ["STARTTLS", "AUTH"],
    disableReverseLookup: true,
    onRcptTo: ({ address }, _session, done) =>
      done(refused.has(address) ? new Error("Try later") : undefined),
    async onData(stream, { envelope }, done) {
      const message = (await text(stream)).replaceAll("=\r\n", "");
      inbox.push({ to: envelope.rcptTo[0].address, message });
      done();
    },
  });
  await once(smtp.listen(0, "127.0.0.1"), "listening");
  const mailing = openService({
    ...world,
    now: world.service.now,
    mail: {
      smtpUrl: `smtp://127.0.0.1:${smtp.server.address().port}`,
      from: "playpath@example.org",
      origin: "https://play.example.org",
    },
  });
  afterAll(() => mailing.close().then(() => new Promise((done) => smtp.close(done))));

  /** As two nodes would, some time later. */
  const sweep = (minutes = 0) =>
    runJobs({ ...world, operator: mailing.operator }, { minutes, nodes: 2 });
  const mailTo = (email) => inbox.filter(({ to }) => to === email);

  it("one email goes for one concern, with a link and without the learner's name", async () => {
    await db.playSession.updateMany({ data: { concernSeenAt: new Date() } });
    const { report, email, learnerId } = await enrol();
    const { id, send } = await report(OPEN, FALL);
    await send(1);
    expect(inbox).toEqual([]);
    await sweep();
    await send(1);
    await sweep(30);

    expect(inbox.map(({ to }) => to)).toEqual([email]);
    const [{ message }] = inbox;
    expect(message).toContain(`https://play.example.org/learners/${learnerId}/play-sessions/${id}`);
    expect(message).not.toContain(LEARNER.lastName);
  });

  it("a member who could not be reached is tried again, and nobody else", async () => {
    const { playAndUpload, email, colleague, learnerId } = await enrol();
    const { staff } = await db.careTeamMember.create({
      data: { learnerId, staffId: colleague.id },
      select: { staff: true },
    });
    refused.add(staff.email);
    await playAndUpload(simulatedWalker({ stepMs: 9_000, ratingBefore: 4 }));
    const counts = () => [mailTo(email).length, mailTo(staff.email).length];
    await sweep();
    expect(counts()).toEqual([1, 0]);
    refused.clear();
    await sweep(1);
    await sweep(30);
    expect(counts()).toEqual([1, 1]);
  });

  it("one goes for a concern whose play was quarantined", async () => {
    const { play, device, email, learnerId } = await enrol();
    const { playSession, events } = await play(simulatedWalker({ stepMs: 9_000, ratingBefore: 4 }));
    const upload = { playSession: { ...playSession, assignmentId: randomUUID() }, events };
    for (const minutes of [0, 30]) {
      await recordUpload(device, upload);
      await sweep(minutes);
    }
    expect(mailTo(email)).toMatchObject([
      { message: expect.stringContaining(`https://play.example.org/learners/${learnerId}\r\n`) },
    ]);
  });

  it("a withdrawn report sends none, and the next one does", async () => {
    const { report, email } = await enrol();
    const { send } = await report(OPEN, WITHDRAW, OPEN);
    await send(1);
    await send(1);
    await sweep();
    expect(mailTo(email)).toHaveLength(0);
    await send(1);
    await sweep();
    expect(mailTo(email)).toHaveLength(1);
  });
});

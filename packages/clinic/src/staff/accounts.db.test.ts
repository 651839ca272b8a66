import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { SMTPServer } from "smtp-server";
import { afterAll, describe, expect, it, onTestFinished, vi } from "vitest";
import { backendOf } from "../auth/actor";
import { listLearners } from "../caseload/caseload";
import { addLearner } from "../caseload/learners";
import { openService } from "../service";
import { log } from "../telemetry/log";
import { appCode, LEARNER, openTestWorld, PASSWORD, runJobs } from "../testing";
import { changePassword, readAccount } from "./account";
import {
  inviteStaff,
  readAccountLink,
  redeemAccountLink,
  requestPasswordReset,
  sendAccountLink,
} from "./account-links";
import {
  enrolAuthenticator,
  giveCode,
  offerAuthenticator,
  removeAuthenticator,
  replaceRecoveryCodes,
} from "./authenticator";
import { setSecurity } from "./clinics";
import { addClinic, recoverAdmin } from "./operator";
import {
  deactivateStaff,
  editStaff,
  handOverCaseload,
  listPeople,
  reactivateStaff,
  resetColleagueTotp,
} from "./people";
import {
  beginSignIn,
  issueTicket,
  lockSignIn,
  noteActivity,
  readIdleTime,
  signIn,
  stillSignedIn,
  unlockSignIn,
} from "./sign-ins";

const MINUTE = 60_000;
const NEW_PASSWORD = "another test password";

const world = await openTestWorld();
afterAll(world.close);
const { service, visitor, clock } = world;
const { db } = backendOf(visitor);

const again = ({ signInId }) => service.staff(signInId);
async function standingOf(actor) {
  const found = await again(actor);
  return found ? (found.awaits ?? "open") : "ended";
}
const newcomer = (changes = {}) => ({
  name: "Newcomer",
  email: `${randomUUID()}@example.org`,
  isAdmin: false,
  isClinician: true,
  disciplines: [],
  ...changes,
});
const tokenOf = ({ path }) => path.split("#")[1];
const redeem = (link) =>
  redeemAccountLink(visitor, { token: tokenOf(link), password: NEW_PASSWORD });
const personOf = async (admin, { id }) =>
  (await listPeople(admin)).people.find((one) => one.id === id);
const edit = async (admin, staff, changes) =>
  editStaff(admin, { ...(await personOf(admin, staff)), staffId: staff.id, ...changes });
async function auditOf(subjectId) {
  const rows = await db.auditEntry.findMany({ where: { subjectId }, orderBy: { id: "asc" } });
  return rows.map(({ actorKind, action }) => `${actorKind} ${action}`);
}
async function enrol(actor) {
  const { key, offer } = await offerAuthenticator(actor, PASSWORD);
  const code = () => appCode(key, clock.now);
  return { key, code, ...(await enrolAuthenticator(actor, { offer, code: code() })) };
}

describe("a link", () => {
  it("lets the invited person join, once, and is not stored", async () => {
    const { admin } = await world.addClinic();
    const details = newcomer({ disciplines: ["slp"] });
    const link = await inviteStaff(admin, details);
    const asNewcomer = () => signIn(visitor, { email: details.email, password: NEW_PASSWORD });
    await expect(asNewcomer()).rejects.toThrow("do not match");
    expect(JSON.stringify(await db.accountLink.findMany())).not.toContain(tokenOf(link));
    expect(await readAccountLink(visitor, tokenOf(link))).toMatchObject({ isInvitation: true });

    const race = await Promise.allSettled([redeem(link), redeem(link)]);
    expect(race.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
    expect(await personOf(admin, await asNewcomer())).toMatchObject({
      status: "active",
      disciplines: ["slp"],
    });
    await expect(
      inviteStaff(admin, { ...details, email: details.email.toUpperCase() }),
    ).rejects.toThrow("already has an account");
  });

  it("ends with a newer one, a change of address, deactivation and time", async () => {
    const { admin } = await world.addClinic();
    const { staffId } = await inviteStaff(admin, newcomer());
    for (const end of [
      () => sendAccountLink(admin, staffId),
      () => edit(admin, { id: staffId }, { email: newcomer().email }),
      () => deactivateStaff(admin, { staffId }).then(() => reactivateStaff(admin, staffId)),
      () => (clock.now += 7 * 24 * 60 * MINUTE),
    ]) {
      const link = await sendAccountLink(admin, staffId);
      await end();
      await expect(redeem(link)).rejects.toThrow("has expired or was replaced");
    }
    expect((await personOf(admin, { id: staffId })).status).toBe("lapsed");
  });

  it("resets a password, ends the sign-ins, leaves the second step and is audited", async () => {
    const { admin, clinician, email } = await world.addClinic();
    await enrol(clinician);
    for (let guess = 0; guess < 10; guess++)
      await signIn(visitor, { email, password: "x" }).catch(() => {});
    await redeem(await sendAccountLink(admin, clinician.id));
    expect(await standingOf(clinician)).toBe("ended");
    await expect(beginSignIn(visitor, { email, password: PASSWORD })).rejects.toThrow(
      "do not match",
    );
    expect(await standingOf(await beginSignIn(visitor, { email, password: NEW_PASSWORD }))).toBe(
      "code",
    );
    expect((await auditOf(clinician.id)).slice(1)).toEqual([
      "staff staff.reset_link_made",
      "staff staff.link_shown",
      "visitor staff.password_reset",
    ]);
  });
});

describe("with a mail server", async () => {
  const inbox = [];
  const refused = new Set(["bounce@example.org", "later@example.org"]);
  const smtp = new SMTPServer({
    disabledCommands: ["STARTTLS"],
    allowInsecureAuth: true,
    disableReverseLookup: true,
    onAuth: ({ username, password }, _session, done) =>
      password === "p@ss" ? done(null, { user: username }) : done(new Error("Wrong password")),
    onRcptTo: ({ address }, _session, done) =>
      done(refused.has(address) ? new Error("No such mailbox") : undefined),
    async onData(stream, { envelope }, done) {
      const [head, ...body] = (await text(stream)).split("\r\n\r\n");
      const unfolded = body.join("\n\n").replaceAll("=\r\n", "");
      inbox.push({
        to: envelope.rcptTo.map(({ address }) => address),
        head,
        path: /https:\S+/.exec(unfolded)[0],
      });
      done();
    },
  });
  await once(smtp.listen(0, "127.0.0.1"), "listening");
  const mailing = openService({
    ...world,
    now: service.now,
    hasProvider: true,
    mail: {
      smtpUrl: `smtp://user:p%40ss@127.0.0.1:${smtp.server.address().port}`,
      from: "playpath@example.org",
      origin: "https://play.example.org",
    },
  });
  afterAll(() => mailing.close().then(() => new Promise((done) => smtp.close(done))));
  const mailingAdmin = async () => mailing.staff((await world.addClinic()).admin.signInId);
  const work = (minutes = 0) => runJobs({ ...world, operator: mailing.operator }, { minutes });
  const forgot = (email) => requestPasswordReset(mailing.visitor("test"), email).then(() => work());

  it("an invitation goes to its owner alone, whatever the names hold", async () => {
    const admin = await mailingAdmin();
    await db.clinic.update({
      where: { id: admin.clinicId },
      data: { name: "C\r\nBcc: other@example.org" },
    });
    const details = newcomer();
    expect(await inviteStaff(admin, details)).toMatchObject({ path: null, mailFailed: false });
    const [message] = inbox.splice(0);
    expect(message.to).toEqual([details.email]);
    expect(message.head).toContain("text/plain");
    expect(message.head).not.toMatch(/^Bcc/m);
    expect(message.path).toMatch(/^https:\/\/play\.example\.org\/welcome#/);
    await redeem(message);
  });

  it("a forgotten password gets no link for an account that uses the provider", async () => {
    const { email, clinician } = await world.addClinic();
    const data = { oidcIssuer: "https://id.example.org", oidcSubject: email };
    await db.staff.update({ where: { id: clinician.id }, data });
    await forgot(email);
    const [message] = inbox.splice(0);
    expect(message.head).toContain("without a password");
    expect(await db.accountLink.count({ where: { staffId: clinician.id } })).toBe(0);
  });

  it("a link that cannot be sent is given to the admin", async () => {
    const logged = vi.spyOn(log, "error").mockImplementation(() => {});
    onTestFinished(() => logged.mockRestore());
    const link = await inviteStaff(await mailingAdmin(), newcomer({ email: "bounce@example.org" }));
    expect(link.mailFailed).toBe(true);
    expect(logged.mock.calls).toEqual([
      [expect.objectContaining({ smtpStatus: 550 }), "An email could not be sent"],
    ]);
    await redeem(link);
    refused.delete(link.email);
    await work(1);
    expect(inbox).toEqual([]);
  });

  it("a link that is still unused is sent once the mail server takes it, and is never stored in clear", async () => {
    const logged = vi.spyOn(log, "error").mockImplementation(() => {});
    onTestFinished(() => logged.mockRestore());
    const link = await inviteStaff(await mailingAdmin(), newcomer({ email: "later@example.org" }));
    await work(1);
    const stored = JSON.stringify(await db.$queryRaw`SELECT data FROM playpath_jobs.job`);
    expect(stored).toContain("sealed");
    for (const secret of [link.email, tokenOf(link)]) expect(stored).not.toContain(secret);
    refused.clear();
    await work(1);
    await work(30);
    expect(inbox.splice(0)).toMatchObject([
      { to: [link.email], path: expect.stringContaining(link.path) },
    ]);
  });

  it("a forgotten password gets the same answers for any address, and an hour's link", async () => {
    const [{ email }, other] = [await world.addClinic(), await world.addClinic()];
    await deactivateStaff(other.admin, { staffId: other.clinician.id });
    for (const address of [email, other.email, "nobody@example.org"]) {
      for (let request = 0; request < 3; request++) await forgot(address);
      await expect(forgot(address.toUpperCase())).rejects.toThrow("Too many requests");
    }
    const messages = inbox.splice(0);
    expect(messages.flatMap(({ to }) => to)).toEqual([email, email, email]);
    expect(await readAccountLink(visitor, tokenOf(messages[2]))).toMatchObject({ email });
    clock.now += 60 * MINUTE;
    await expect(redeem(messages[2])).rejects.toThrow("expired");
  });
});

describe("a clinician who leaves", () => {
  it("loses sign-ins, tickets and sockets at once, and their learners are handed over", async () => {
    const { admin, clinician, colleague, email } = await world.addClinic();
    const { id: learnerId } = await addLearner(clinician, LEARNER);
    const ticket = issueTicket(clinician);
    const staffId = clinician.id;
    expect(await personOf(admin, clinician)).toMatchObject({ caseload: 1, soleCare: 1 });
    await expect(deactivateStaff(admin, { staffId })).rejects.toThrow("1 learner has no other");
    for (const { id } of [admin, clinician, (await world.addClinic()).colleague]) {
      await expect(deactivateStaff(admin, { staffId, successorId: id })).rejects.toThrow(
        "active clinician",
      );
    }
    expect(await standingOf(clinician)).toBe("open");

    await deactivateStaff(admin, { staffId, successorId: colleague.id });
    expect(await service.staffByTicket(ticket)).toBeNull();
    expect(await stillSignedIn(service.operator, [clinician.signInId, colleague.signInId])).toEqual(
      new Map([[colleague.signInId, new Set([learnerId])]]),
    );
    await expect(signIn(visitor, { email, password: PASSWORD })).rejects.toThrow("do not match");
    expect((await world.auditOf(learnerId)).at(-1)).toMatchObject({
      action: "care_team.reassigned",
      actorId: admin.id,
      subjectId: colleague.id,
    });

    await reactivateStaff(admin, staffId);
    expect(await standingOf(clinician)).toBe("ended");
    expect(await listLearners(await signIn(visitor, { email, password: PASSWORD }))).toEqual([]);
  });

  it("is not succeeded or covered by someone who has only been invited", async () => {
    const { admin, clinician } = await world.addClinic();
    const { id: learnerId } = await addLearner(clinician, LEARNER);
    const invited = newcomer();
    await inviteStaff(admin, invited);
    const { id } = await db.staff.findUnique({ where: { email: invited.email } });
    const staffId = clinician.id;
    await expect(deactivateStaff(admin, { staffId, successorId: id })).rejects.toThrow(
      "active clinician",
    );

    await db.careTeamMember.create({ data: { learnerId, staffId: id } });
    expect(await personOf(admin, clinician)).toMatchObject({ soleCare: 1 });
    await expect(deactivateStaff(admin, { staffId })).rejects.toThrow("1 learner has no other");
  });

  it("keeps learners waiting when nobody can take them, until somebody can", async () => {
    const { admin, clinician, colleague } = await world.addClinic();
    await addLearner(clinician, LEARNER);
    await edit(admin, clinician, { isAdmin: true, isClinician: false, successorId: colleague.id });
    expect(await auditOf(clinician.id)).toEqual([
      "staff staff.admin_granted",
      "staff staff.clinician_revoked",
    ]);
    await expect(handOverCaseload(admin, { staffId: colleague.id })).rejects.toThrow("keeps their");
    await deactivateStaff(admin, { staffId: colleague.id });
    expect(await personOf(admin, colleague)).toMatchObject({ status: "deactivated", soleCare: 1 });

    await edit(admin, clinician, { isClinician: true });
    await handOverCaseload(admin, { staffId: colleague.id, successorId: clinician.id });
    expect(await listLearners(await again(clinician))).toHaveLength(1);
    expect((await personOf(admin, colleague)).caseload).toBe(0);
  });
});

describe("an admin", () => {
  it("who is the last cannot go, even with another invited", async () => {
    const { admin } = await world.addClinic();
    await inviteStaff(admin, newcomer({ isAdmin: true }));
    await expect(deactivateStaff(admin, { staffId: admin.id })).rejects.toThrow("last admin");
    await expect(edit(admin, admin, { isAdmin: false, isClinician: true })).rejects.toThrow(
      "last admin",
    );
    expect(await again(admin)).toMatchObject({ kind: "staff", isAdmin: true });
  });

  it.each(["each other", "themselves"])("remains when two remove %s at once", async (whom) => {
    const { admin, colleague } = await world.addClinic();
    await edit(admin, colleague, { isAdmin: true });
    const admins = [admin, await again(colleague)];
    const leavers = whom === "themselves" ? admins : admins.toReversed();
    await Promise.allSettled(
      admins.map((one, at) => deactivateStaff(one, { staffId: leavers[at].id })),
    );
    expect((await Promise.all(admins.map(standingOf))).sort()).toEqual(["ended", "open"]);
  });

  it("reaches nobody in another clinic", async () => {
    const [{ admin }, there] = [await world.addClinic(), await world.addClinic()];
    const staffId = there.clinician.id;
    for (const change of [sendAccountLink, reactivateStaff, resetColleagueTotp]) {
      await expect(change(admin, staffId)).rejects.toThrow("not found");
    }
    for (const change of [editStaff, deactivateStaff, handOverCaseload]) {
      await expect(change(admin, { ...newcomer(), staffId })).rejects.toThrow("not found");
    }
    expect((await listPeople(admin)).people).toHaveLength(3);
  });

  it("is recovered by the operator, who can also add a clinic", async () => {
    const { admin, clinician, email } = await world.addClinic();
    await enrol(clinician);
    await deactivateStaff(admin, { staffId: clinician.id });
    const recover = (flags) => recoverAdmin(service.operator, { email, ...flags });
    await expect(recover({})).rejects.toThrow("--make-admin");
    await expect(recover({ makeAdmin: true })).rejects.toThrow("--reactivate");
    expect((await recover({ makeAdmin: true, reactivate: true })).hasTotp).toBe(true);
    await redeem((await recover({ clearTotp: true })).link);
    expect((await signIn(visitor, { email, password: NEW_PASSWORD })).isAdmin).toBe(true);

    const further = { ...newcomer(), clinicName: "Further", timeZone: "UTC" };
    await redeem(await addClinic(service.operator, further));
    const first = await signIn(visitor, { email: further.email, password: NEW_PASSWORD });
    expect((await listPeople(first)).people).toHaveLength(1);
  });
});

it("changing a password needs the old one, and ends the other sign-ins", async () => {
  const { clinician, email } = await world.addClinic();
  const elsewhere = await signIn(visitor, { email, password: PASSWORD });
  await expect(changePassword(clinician, { current: "x", password: NEW_PASSWORD })).rejects.toThrow(
    "not right",
  );
  await changePassword(clinician, { current: PASSWORD, password: NEW_PASSWORD });
  expect([await standingOf(clinician), await standingOf(elsewhere)]).toEqual(["open", "ended"]);
  await signIn(visitor, { email, password: NEW_PASSWORD });
});

describe("an authenticator app", () => {
  async function enrolled() {
    const clinic = await world.addClinic();
    const begin = () => beginSignIn(visitor, { email: clinic.email, password: PASSWORD });
    return { ...clinic, ...(await enrol(clinic.clinician)), begin };
  }

  it("stands between the password and the records, and its key is not stored as it is", async () => {
    const { clinician, email, key, recoveryCodes, begin } = await enrolled();
    const stored = JSON.stringify(await db.staff.findUnique({ where: { id: clinician.id } }));
    for (const secret of [key, recoveryCodes[0].replace("-", "")])
      expect(stored).not.toContain(secret);
    await expect(signIn(visitor, { email, password: PASSWORD })).rejects.toThrow("needs a code");
    const begun = await begin();
    await expect(unlockSignIn(begun, PASSWORD)).rejects.toThrow("needs an authenticator");
    await expect(offerAuthenticator(begun, PASSWORD)).rejects.toThrow("Finish signing in");
    expect((await stillSignedIn(service.operator, [begun.signInId])).size).toBe(0);
    clock.now += 10 * MINUTE;
    expect(await standingOf(begun)).toBe("ended");
  });

  it("accepts no code twice, even at the same moment", async () => {
    const { clinician, code, recoveryCodes, begin } = await enrolled();
    await expect(giveCode(await begin(), code())).rejects.toThrow("used already");
    clock.now += MINUTE;
    for (const given of [code(), recoveryCodes[3].toLowerCase()]) {
      const both = [await begin(), await begin()];
      await Promise.allSettled(both.map((one) => giveCode(one, given)));
      expect((await Promise.all(both.map(standingOf))).sort()).toEqual(["code", "open"]);
    }
    expect((await readAccount(clinician)).recoveryCodesLeft).toBe(9);
    await replaceRecoveryCodes(clinician, PASSWORD);
    await expect(giveCode(await begin(), recoveryCodes[0])).rejects.toThrow("not right");
  });

  it("is throttled across sign-ins", async () => {
    const { recoveryCodes, begin } = await enrolled();
    for (let guess = 0; guess < 10; guess++) {
      await expect(giveCode(await begin(), "wrong")).rejects.toThrow("not right");
    }
    await expect(giveCode(await begin(), recoveryCodes[0])).rejects.toThrow("Too many");
  });

  it("once required, is all that staff without one can reach", async () => {
    const { admin, clinician, email } = await world.addClinic();
    await expect(setSecurity(admin, { requiresTotp: true })).rejects.toThrow("your own account");
    await enrol(admin);
    await setSecurity(admin, { requiresTotp: true });
    const elsewhere = await beginSignIn(visitor, { email, password: PASSWORD });
    expect([await standingOf(clinician), await standingOf(elsewhere)]).toEqual([
      "enrolment",
      "enrolment",
    ]);
    expect(await service.staffByTicket(issueTicket(clinician))).toBeNull();

    await enrol(await again(clinician));
    expect([await standingOf(clinician), await standingOf(elsewhere)]).toEqual(["open", "ended"]);
    await expect(removeAuthenticator(clinician, PASSWORD)).rejects.toThrow("requires");
    await resetColleagueTotp(admin, clinician.id);
    expect(await standingOf(clinician)).toBe("ended");
    expect(await standingOf(await beginSignIn(visitor, { email, password: PASSWORD }))).toBe(
      "enrolment",
    );
  });
});

describe("idle sign-out", () => {
  it("ends an unused sign-in for good, and spares one in use", async () => {
    const { admin, clinician, colleague } = await world.addClinic();
    expect(await readIdleTime(clinician)).toEqual({ remainingMs: null });
    await setSecurity(admin, { idleMinutes: 15 });
    clock.now += 14 * MINUTE;
    expect(await readIdleTime(clinician)).toEqual({ remainingMs: MINUTE });
    await noteActivity(colleague);
    clock.now += MINUTE;
    expect(await readIdleTime(colleague)).toEqual({ remainingMs: 14 * MINUTE });
    await noteActivity(clinician);
    await setSecurity(admin, { idleMinutes: null });
    clock.now += 60 * MINUTE;
    expect([await standingOf(clinician), await standingOf(colleague)]).toEqual(["ended", "open"]);
  });

  it("waits while a learner has the device", async () => {
    const { admin, clinician } = await world.addClinic();
    await setSecurity(admin, { idleMinutes: 15 });
    await lockSignIn(clinician);
    clock.now += 60 * MINUTE;
    await unlockSignIn(await again(clinician), PASSWORD);
    expect(await readIdleTime(clinician)).toEqual({ remainingMs: 15 * MINUTE });
  });
});

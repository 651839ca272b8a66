import { afterAll, describe, expect, it } from "vitest";
import { backendOf } from "../auth/actor";
import { readLearner } from "../caseload/learners";
import { revokeLink } from "../learners/links";
import { openTestWorld, PASSWORD } from "../testing";
import { setUp, setupStatus } from "./clinics";
import { lockSignIn, SIGN_IN_SECONDS, signIn, signOut, unlockSignIn } from "./sign-ins";

const world = await openTestWorld({ setupToken: "printed-token" });
afterAll(world.close);
const { visitor, service } = world;
const kindOf = async ({ signInId }) => (await service.staff(signInId))?.kind;

it("sets up one clinic, once, and only with the token", async () => {
  const first = { clinicName: "Clinic", timeZone: "UTC", name: "First", password: PASSWORD };
  const attempt = (email, token) => setUp(visitor, { ...first, email, token });
  expect(await setupStatus(visitor)).toEqual({ needed: true, needsToken: true });
  await expect(attempt("a@example.org", undefined)).rejects.toThrow("set-up token");
  await expect(attempt("a@example.org", "guess")).rejects.toThrow("set-up token");

  const emails = ["A@example.org", "B@example.org"];
  const race = await Promise.allSettled(emails.map((email) => attempt(email, "printed-token")));
  expect(race.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
  expect(await setupStatus(visitor)).toEqual({ needed: false, needsToken: false });

  const email = ` ${emails[race.findIndex(({ status }) => status === "fulfilled")].toUpperCase()}`;
  const staff = await signIn(visitor, { email, password: PASSWORD });
  expect(staff).toMatchObject({ isAdmin: true, isClinician: true });
});

describe("a sign-in", () => {
  it("gets the same answer for a wrong password and an unknown address", async () => {
    const { email } = await world.addClinic();
    for (const given of [{ email }, { email: "nobody@example.org" }]) {
      await expect(signIn(visitor, { ...given, password: "wrong" })).rejects.toThrow(
        "do not match",
      );
    }
  });

  it("is throttled after ten wrong passwords, for that account alone", async () => {
    const [{ email }, other] = [await world.addClinic(), await world.addClinic()];
    for (let guess = 0; guess < 10; guess++) {
      await expect(signIn(visitor, { email, password: "wrong" })).rejects.toThrow("do not match");
    }
    const elsewhere = service.visitor("elsewhere");
    await expect(signIn(elsewhere, { email, password: PASSWORD })).rejects.toThrow("Too many");
    expect(await kindOf(await signIn(visitor, { ...other, password: PASSWORD }))).toBe("staff");
  });

  it("locks on one device only, until the password is given again", async () => {
    const { email, clinician } = await world.addClinic();
    const elsewhere = await signIn(visitor, { email, password: PASSWORD });
    await lockSignIn(clinician);
    await expect(unlockSignIn(clinician, "wrong")).rejects.toThrow("not right");
    expect([await kindOf(clinician), await kindOf(elsewhere)]).toEqual(["locked_staff", "staff"]);
    await unlockSignIn(clinician, PASSWORD);
    expect(await kindOf(clinician)).toBe("staff");
  });

  it("ends on signing out, and in time by itself", async () => {
    const { clinician, colleague } = await world.addClinic();
    await signOut(clinician);
    expect([await kindOf(clinician), await kindOf(colleague)]).toEqual([undefined, "staff"]);
    world.clock.now += SIGN_IN_SECONDS * 1000;
    expect(await kindOf(colleague)).toBeUndefined();
  });
});

it("audits each read and change of a learner's record", async () => {
  const { clinician } = await world.addClinic();
  const { learnerId } = await world.enrol(clinician);
  await readLearner(clinician, learnerId);
  await revokeLink(clinician, learnerId);
  const rows = await backendOf(clinician).db.auditEntry.findMany({
    where: { learnerId },
    orderBy: { id: "asc" },
  });
  expect(rows.map((row) => `${row.actorKind} ${row.action}`)).toEqual([
    "staff learner.added",
    "staff program.extended",
    "staff link.read",
    "device device.paired",
    "staff learner.read",
    "staff link.revoked",
  ]);
});

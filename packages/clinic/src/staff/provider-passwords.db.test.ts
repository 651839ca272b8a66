import { afterAll, expect, it, onTestFinished } from "vitest";
import { backendOf } from "../auth/actor";
import { openService } from "../service";
import { openTestWorld, PASSWORD } from "../testing";
import { changePassword } from "./account";
import { redeemAccountLink, sendAccountLink } from "./account-links";
import { recoverAdmin } from "./operator";
import { allowPassword, unlinkProvider } from "./people";
import { signInByProvider } from "./provider-sign-in";
import { signIn } from "./sign-ins";

const world = await openTestWorld({ hasProvider: true });
afterAll(world.close);
const { service, visitor } = world;
const { db } = backendOf(visitor);

const ISSUER = "https://id.example.org";
const emailOf = async ({ id }) => (await db.staff.findUnique({ where: { id } })).email;

async function byProvider(staff, subject = staff.id) {
  const verifiedEmail = await emailOf(staff);
  const identity = { issuer: ISSUER, subject, verifiedEmail, provedAt: service.now() };
  const { signInId } = await signInByProvider(visitor, identity, {});
  return signInId && service.staff(signInId);
}

const passwordWorks = async (staff, at = visitor) =>
  signIn(at, { email: await emailOf(staff), password: PASSWORD }).then(Boolean, () => false);

const redeem = ({ path }, at = visitor) =>
  redeemAccountLink(at, { token: path.split("#")[1], password: PASSWORD });

async function changesTo({ id }) {
  const entries = await db.auditEntry.findMany({
    where: { subjectId: id },
    orderBy: { id: "asc" },
  });
  return entries.map(({ action }) => action.replace("staff.", ""));
}

function withoutProvider() {
  const other = openService({ ...world, now: service.now });
  onTestFinished(other.close);
  return other;
}

it("takes the password, and every way to another, from an account that uses the provider", async () => {
  const { admin, clinician } = await world.addClinic();
  const earlier = await sendAccountLink(admin, clinician.id);
  const linked = await byProvider(clinician);

  expect(await passwordWorks(clinician)).toBe(false);
  await expect(redeem(earlier)).rejects.toThrow("has expired");
  await expect(sendAccountLink(admin, clinician.id)).rejects.toThrow("unless an admin allows");
  await expect(changePassword(linked, { current: "", password: PASSWORD })).rejects.toThrow(
    "unless an admin allows",
  );
  expect((await changesTo(clinician)).slice(-2)).toEqual(["provider_linked", "password_removed"]);
});

it("lets an admin allow a password, and take it away again even after a reset", async () => {
  const { admin, clinician } = await world.addClinic();
  await allowPassword(admin, clinician.id, true);
  await byProvider(clinician);
  expect(await passwordWorks(clinician)).toBe(true);
  await redeem(await sendAccountLink(admin, clinician.id));
  const byPassword = await signIn(visitor, { email: await emailOf(clinician), password: PASSWORD });

  await allowPassword(admin, clinician.id, false);
  expect(await passwordWorks(clinician)).toBe(false);
  expect(await service.staff(byPassword.signInId)).toBeNull();
  expect(await changesTo(clinician)).toEqual(
    expect.arrayContaining(["password_allowed", "password_forbidden", "password_removed"]),
  );
});

it("refuses the password and reset link of an account linked before an upgrade, while there is a provider", async () => {
  const { admin, clinician } = await world.addClinic();
  const link = await sendAccountLink(admin, clinician.id);
  const data = { oidcIssuer: ISSUER, oidcSubject: clinician.id };
  await db.staff.update({ where: { id: clinician.id }, data });

  expect(await passwordWorks(clinician)).toBe(false);
  await expect(redeem(link)).rejects.toThrow("has expired");
  expect(await passwordWorks(clinician, withoutProvider().visitor("test"))).toBe(true);
});

it("gives a password by reset link once the provider is switched off", async () => {
  const { admin, clinician } = await world.addClinic();
  await byProvider(clinician);
  const off = withoutProvider();
  const link = await sendAccountLink(await off.staff(admin.signInId), clinician.id);
  await redeem(link, off.visitor("test"));
  expect(await passwordWorks(clinician, off.visitor("test"))).toBe(true);
});

it("lets the operator bring back a last admin whom the provider keeps out", async () => {
  const { admin } = await world.addClinic();
  await expect(unlinkProvider(await byProvider(admin), admin.id)).rejects.toThrow("last admin");
  const { link } = await recoverAdmin(withoutProvider().operator, { email: await emailOf(admin) });
  await redeem(link);
  expect(await passwordWorks(admin)).toBe(true);
  expect(await changesTo(admin)).toContain("password_allowed");
});

it("matches a replaced account at the provider only after an admin has unlinked the old one", async () => {
  const { admin, clinician } = await world.addClinic();
  const old = await byProvider(clinician);
  expect(await byProvider(clinician, "replaced")).toBeUndefined();
  await unlinkProvider(admin, clinician.id);
  expect(await service.staff(old.signInId)).toBeNull();
  expect(await byProvider(clinician, "replaced")).toMatchObject({ id: clinician.id });
});

import { randomBytes } from "node:crypto";
import type { Clinic, Staff, Transaction } from "@playpath/db";
import { isolate } from "@playpath/game-core";
import { backendOf, type Operator, type StaffActor, type Visitor } from "../auth/actor";
import { addJob, type JobData } from "../base/job-queue";
import { letterTo, type Mailer, type Message } from "../base/mailer";
import { conflict, Refusal } from "../base/refusal";
import { clinicOf, sha256Of } from "../base/rows";
import {
  hashPassword,
  hasJoined,
  mayHavePassword,
  requireMayHavePassword,
  UNLINKED,
} from "./credentials";
import type { InviteInput, RedeemInput } from "./inputs";
import { endSignIns } from "./sign-ins";
import {
  type AccountActor,
  auditAccount,
  changeColleague,
  changeStaff,
  claimEmail,
} from "./staff-changes";

/** A reset that an admin or the operator makes has to be passed on, so it gets longer. */
const LINK_HOURS = { invitation: 7 * 24, reset: 24, forgotten: 1 } as const;

export type LinkPurpose = keyof typeof LINK_HOURS;

export interface AccountLink {
  readonly purpose: LinkPurpose;
  /** The token is in the fragment, which a browser sends to no server. */
  readonly path: string;
  readonly expiresAt: Date;
}

/** Ends the staff member's last link. Whoever has yet to join gets an invitation. */
export async function issueAccountLink(
  tx: Transaction,
  actor: AccountActor,
  staff: Staff,
): Promise<AccountLink> {
  const reset = actor.kind === "visitor" ? "forgotten" : "reset";
  const purpose = hasJoined(staff) ? reset : "invitation";
  // 256 random bits need no key, so the command line can make a link without the secret.
  const token = randomBytes(32).toString("base64url");
  const expiresAt = new Date(backendOf(actor).now().getTime() + LINK_HOURS[purpose] * 3_600_000);
  const link = { tokenHash: sha256Of(token), expiresAt };
  await tx.accountLink.upsert({
    where: { staffId: staff.id },
    create: { staffId: staff.id, ...link },
    update: link,
  });
  return { purpose, path: `/welcome#${token}`, expiresAt };
}

const spent = () =>
  new Refusal("not_found", "This link has been used, has expired or was replaced by a newer one.");

async function holderOf(visitor: Visitor, token: string) {
  const { db, throttle, now } = backendOf(visitor);
  const link = { tokenHash: sha256Of(token), expiresAt: { gt: now() } };
  const staff = await throttle({ address: visitor.address }, () =>
    db.staff.findFirst({
      where: { accountLink: link, deactivatedAt: null },
      include: { clinic: true },
    }),
  );
  if (!staff || !mayHavePassword(backendOf(visitor), staff)) throw spent();
  return staff;
}

/** Looking does not use the link up: a mail scanner may open it first. */
export async function readAccountLink(visitor: Visitor, token: string) {
  const staff = await holderOf(visitor, token);
  const { name, email, clinic } = staff;
  return { name, email, clinicName: clinic.name, isInvitation: !hasJoined(staff) };
}

/** Sets the password and ends every sign-in. It signs nobody in, so it bypasses no second step. */
export async function redeemAccountLink(visitor: Visitor, { token, password }: RedeemInput) {
  const { db, hasProvider, now } = backendOf(visitor);
  const staff = await holderOf(visitor, token);
  const passwordHash = await hashPassword(password);
  await db.$transaction(async (tx) => {
    // A link to a provider that has been switched off would bar this password under the next one.
    await tx.staff.update({
      where: { id: staff.id },
      data: { passwordHash, ...(!hasProvider && UNLINKED) },
    });
    const { count } = await tx.accountLink.deleteMany({ where: { tokenHash: sha256Of(token) } });
    if (count === 0) throw spent();
    await endSignIns(tx, staff.id, now());
    await auditAccount(tx, visitor, staff, hasJoined(staff) ? "password_reset" : "joined");
  });
}

type Recipient = Staff & { readonly clinic: Clinic };

const RESET_SUBJECT = "Choose a new Playpath password";

const wording = (
  clinic: string,
): Record<LinkPurpose, Record<"subject" | "why" | "note", string>> => ({
  invitation: {
    subject: `Join ${clinic} on Playpath`,
    why: `You are invited to join the staff of ${clinic} on Playpath. Choose your password here:`,
    note: `The link works once, within ${LINK_HOURS.invitation / 24} days.`,
  },
  reset: {
    subject: RESET_SUBJECT,
    why: `An admin at ${clinic} has sent you a link to choose a new Playpath password:`,
    note: `The link works once, within ${LINK_HOURS.reset} hours. Until then your password stays as it is.`,
  },
  forgotten: {
    subject: RESET_SUBJECT,
    why: `Someone asked to reset your Playpath password at ${clinic}. Choose a new one here:`,
    note: `The link works once, within ${LINK_HOURS.forgotten * 60} minutes. If you did not ask, ignore this: your password stays as it is.`,
  },
});

/** The answer to a forgotten password, for an account that may have none. */
async function mailNoPassword(mailer: Mailer, to: Recipient): Promise<void> {
  const message = letterTo(
    to,
    "You sign in to Playpath without a password",
    `Someone asked to reset your Playpath password at ${isolate(to.clinic.name)}. Your account has none, because you use single sign-on:`,
    `${mailer.origin}/sign-in`,
    "If that does not work, ask your clinic's admin to allow you a password.",
  );
  await mailer.send(message);
}

interface Unsent {
  readonly message: Message;
  readonly link: { staffId: string; expiresAt: string };
}

/** Says whether the mail server took it at once. If not, a job goes on trying. */
async function mailLink(
  sender: StaffActor | Visitor,
  mailer: Mailer,
  to: Recipient,
  link: AccountLink,
): Promise<boolean> {
  const { subject, why, note } = wording(isolate(to.clinic.name))[link.purpose];
  const message = letterTo(to, subject, why, mailer.origin + link.path, note);
  if (await mailer.send(message)) return true;

  const { db, keys } = backendOf(sender);
  const unsent: Unsent = { message, link: { staffId: to.id, expiresAt: link.expiresAt.toJSON() } };
  const sealed = keys.seal(JSON.stringify(unsent));
  await addJob(db, "link-mail", { sealed }, { afterSeconds: 60 });
  return false;
}

/** A link that has since been used, replaced or withdrawn is not sent. */
export async function mailLinkAgain(
  operator: Operator,
  mailer: Mailer,
  { sealed }: JobData["link-mail"],
): Promise<void> {
  const { db, keys, now } = backendOf(operator);
  const text = keys.unseal(sealed);
  if (!text) return;
  const { message, link }: Unsent = JSON.parse(text);
  const isLive = await db.accountLink.count({
    where: {
      staffId: link.staffId,
      expiresAt: { equals: link.expiresAt, gt: now() },
      staff: { email: message.to },
    },
  });
  if (isLive && !(await mailer.send(message))) throw new Error("A link could not be emailed");
}

/** A link that was emailed is kept from the admin, since it opens a colleague's account. */
async function deliver(admin: StaffActor, staff: Staff, link: AccountLink) {
  const { db, mailer } = backendOf(admin);
  const clinic = await clinicOf(db, staff);
  const emailed = await (mailer && mailLink(admin, mailer, { ...staff, clinic }, link));
  await auditAccount(db, admin, staff, emailed ? "link_emailed" : "link_shown");
  return {
    staffId: staff.id,
    name: staff.name,
    email: staff.email,
    isInvitation: link.purpose === "invitation",
    expiresAt: link.expiresAt,
    mailFailed: emailed === false,
    /** Null once it has been emailed. */
    path: emailed ? null : link.path,
  };
}

export type DeliveredLink = Awaited<ReturnType<typeof deliver>>;

export async function inviteStaff(admin: StaffActor, input: InviteInput) {
  const { name, isAdmin, isClinician, disciplines } = input;
  const email = input.email.toLowerCase();
  const { staff, link } = await changeStaff(admin, async (tx) => {
    await claimEmail(tx, email);
    const joining = { clinicId: admin.clinicId, createdAt: backendOf(admin).now() };
    const staff = await tx.staff.create({
      data: { ...joining, name, email, isAdmin, isClinician, disciplines },
    });
    await auditAccount(tx, admin, staff, "invited");
    if (isAdmin) await auditAccount(tx, admin, staff, "admin_granted");
    if (isClinician) await auditAccount(tx, admin, staff, "clinician_granted");
    return { staff, link: await issueAccountLink(tx, admin, staff) };
  });
  return deliver(admin, staff, link);
}

/** A new invitation for someone who has yet to join, and otherwise a password reset. */
export async function sendAccountLink(admin: StaffActor, staffId: string) {
  const { staff, link } = await changeColleague(admin, staffId, async (tx, staff) => {
    if (staff.deactivatedAt) {
      throw conflict(`Reactivate ${isolate(staff.name)} first.`);
    }
    requireMayHavePassword(backendOf(admin), staff);
    const link = await issueAccountLink(tx, admin, staff);
    const change = link.purpose === "invitation" ? "invited" : "reset_link_made";
    await auditAccount(tx, admin, staff, change);
    return { staff, link };
  });
  return deliver(admin, staff, link);
}

export async function sendForgottenLink(
  operator: Operator,
  mailer: Mailer,
  { sealed }: JobData["forgotten-password"],
): Promise<void> {
  const { db, keys } = backendOf(operator);
  const email = keys.unseal(sealed);
  if (!email) return;
  const visitor: Visitor = { ...operator, kind: "visitor", address: "" };
  const staff = await db.staff.findUnique({
    where: { email, deactivatedAt: null },
    include: { clinic: true },
  });
  if (!staff) return;
  if (!mayHavePassword(backendOf(operator), staff)) return mailNoPassword(mailer, staff);
  const link = await db.$transaction(async (tx) => {
    await auditAccount(tx, visitor, staff, "reset_requested");
    return issueAccountLink(tx, visitor, staff);
  });
  await mailLink(visitor, mailer, staff, link);
}

/** A job looks the address up, so neither the answer nor its timing says whether it has an account. */
export async function requestPasswordReset(visitor: Visitor, given: string): Promise<void> {
  const { db, keys, mailer, resetRequests } = backendOf(visitor);
  if (!mailer) {
    throw conflict("This Playpath sends no email. Ask an admin for a reset link.");
  }
  const email = given.trim().toLowerCase();
  await resetRequests.byAddress(visitor.address);
  await resetRequests.byAccount(email);
  await addJob(db, "forgotten-password", { sealed: keys.seal(email) });
}

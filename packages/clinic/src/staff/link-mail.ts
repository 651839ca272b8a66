import { isolate } from "@playpath/game-core";
import { backendOf, type Operator, type StaffActor, type Visitor } from "../auth/actor";
import { addJob, type JobData } from "../base/job-queue";
import type { Mailer, Message } from "../base/mailer";
import { type AccountLink, LINK_HOURS, type LinkPurpose } from "./account-links";

interface Recipient {
  readonly id: string;
  readonly name: string;
  readonly email: string;
  readonly clinic: { readonly name: string };
}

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
export async function mailNoPassword(mailer: Mailer, to: Recipient): Promise<void> {
  const text = [
    `Hello ${isolate(to.name)},`,
    `Someone asked to reset your Playpath password at ${isolate(to.clinic.name)}. Your account has none, because you use single sign-on:`,
    `${mailer.origin}/sign-in`,
    "If that does not work, ask your clinic's admin to allow you a password.",
  ].join("\n\n");
  await mailer.send({ to: to.email, subject: "You sign in to Playpath without a password", text });
}

interface Unsent {
  readonly message: Message;
  readonly link: { staffId: string; expiresAt: string };
}

/** Says whether the mail server took it at once. If not, a job goes on trying. */
export async function mailLink(
  sender: StaffActor | Visitor,
  mailer: Mailer,
  to: Recipient,
  link: AccountLink,
): Promise<boolean> {
  const { subject, why, note } = wording(isolate(to.clinic.name))[link.purpose];
  const text = [`Hello ${isolate(to.name)},`, why, mailer.origin + link.path, note].join("\n\n");
  const message = { to: to.email, subject, text };
  if (await mailer.send(message)) return true;

  const { db, keys } = backendOf(sender);
  const unsent: Unsent = { message, link: { staffId: to.id, expiresAt: link.expiresAt.toJSON() } };
  await addJob(
    db,
    "link-mail",
    { sealed: keys.seal(JSON.stringify(unsent)) },
    { afterSeconds: 60 },
  );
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

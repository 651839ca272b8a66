import type { Mailer } from "../mail/mailer";
import { type AccountLink, LINK_HOURS, type LinkPurpose } from "./account-links";

interface Recipient {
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

export function mailLink(mailer: Mailer, to: Recipient, link: AccountLink): Promise<boolean> {
  const { subject, why, note } = wording(to.clinic.name)[link.purpose];
  const text = [`Hello ${to.name},`, why, mailer.origin + link.path, note].join("\n\n");
  return mailer.send({ to: to.email, subject, text });
}

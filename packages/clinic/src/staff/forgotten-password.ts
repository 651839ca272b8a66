import { backendOf, type Operator, type Visitor } from "../auth/actor";
import { addJob, type JobData } from "../base/job-queue";
import type { Mailer } from "../base/mailer";
import { Refusal } from "../base/refusal";
import { auditAccount } from "./account-audit";
import { issueLink } from "./account-links";
import { mayHavePassword } from "./credentials";
import { mailLink, mailNoPassword } from "./link-mail";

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
    return issueLink(tx, visitor, staff);
  });
  await mailLink(visitor, mailer, staff, link);
}

/** A job looks the address up, so neither the answer nor its timing says whether it has an account. */
export async function requestPasswordReset(visitor: Visitor, given: string): Promise<void> {
  const { db, keys, mailer, resetRequests } = backendOf(visitor);
  if (!mailer) {
    throw new Refusal("conflict", "This Playpath sends no email. Ask an admin for a reset link.");
  }
  const email = given.trim().toLowerCase();
  await resetRequests.byAddress(visitor.address);
  await resetRequests.byAccount(email);
  await addJob(db, "forgotten-password", { sealed: keys.seal(email) });
}

import { backendOf, type Visitor } from "../access/actor";
import type { Mailer } from "../mail/mailer";
import { Refusal } from "../refusal";
import { log } from "../telemetry/log";
import { auditAccount } from "./account-audit";
import { issueLink } from "./account-links";
import { mailLink } from "./link-mail";

async function sendIfKnown(visitor: Visitor, mailer: Mailer, email: string): Promise<void> {
  const { db } = backendOf(visitor);
  const staff = await db.staff.findUnique({
    where: { email, deactivatedAt: null },
    include: { clinic: true },
  });
  if (!staff) return;
  const link = await db.$transaction(async (tx) => {
    await auditAccount(tx, visitor, staff, "reset_requested");
    return issueLink(tx, visitor, staff);
  });
  await mailLink(mailer, staff, link);
}

/**
 * Answers before it looks the address up, so that neither the answer nor its timing says whether
 * there is such an account. A visitor must not be kept waiting for `finished`.
 */
export async function requestPasswordReset(visitor: Visitor, given: string) {
  const { mailer, resetRequests } = backendOf(visitor);
  if (!mailer) {
    throw new Refusal("conflict", "This Playpath sends no email. Ask an admin for a reset link.");
  }
  const email = given.trim().toLowerCase();
  await resetRequests.byAddress(visitor.address);
  await resetRequests.byAccount(email);
  const finished = sendIfKnown(visitor, mailer, email).catch((error) =>
    log.error({ err: error }, "A password reset failed"),
  );
  return { finished };
}

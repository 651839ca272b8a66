import type { Staff, Transaction } from "@playpath/db";
import { backendOf, type StaffActor, type Visitor } from "../auth/actor";
import { confirmIdentity } from "./account";
import { hasJoined, isFresh, mayHavePassword } from "./credentials";
import { openSignIn } from "./sign-ins";
import { type AccountActor, auditAccount } from "./staff-changes";

const LINKING_MS = 10 * 60_000;

/** What an OpenID Connect provider has vouched for. */
export interface ProvidedIdentity {
  readonly issuer: string;
  readonly subject: string;
  readonly verifiedEmail: string | undefined;
  /** When they last proved themselves to it, if it says. */
  readonly provedAt: Date | null;
}

/** What the browser that brings the provider's answer has been used for. */
interface BrowserHistory {
  /** Its sign-in, if that has not ended. */
  readonly currentId: string | undefined;
  /** Its latest sign-in, which it remembers after signing out. */
  readonly latestId: string | undefined;
}

type ProviderRefusal = "stranger" | "stale" | "taken";

/** For someone whose address the provider does not vouch for, or knows by another. */
export async function beginLinking(actor: StaffActor, password: string): Promise<void> {
  const { db, now } = backendOf(actor);
  await confirmIdentity(actor, password);
  const linkingUntil = new Date(now().getTime() + LINKING_MS);
  await db.signIn.update({ where: { id: actor.signInId }, data: { linkingUntil } });
}

/** Takes away a password that the account may not have, and any link that would choose one. */
export async function dropBarredPassword(tx: Transaction, actor: AccountActor, staff: Staff) {
  if (mayHavePassword(backendOf(actor), staff)) return;
  await tx.accountLink.deleteMany({ where: { staffId: staff.id } });
  const { count } = await tx.staff.updateMany({
    where: { id: staff.id, passwordHash: { not: null } },
    data: { passwordHash: null },
  });
  if (count > 0) await auditAccount(tx, actor, staff, "password_removed");
}

/**
 * A verified address finds an account the first time, and from then on only the subject does, so
 * that whoever is later given a leaver's address does not inherit their account.
 */
async function accountOf(tx: Transaction, { issuer, subject, verifiedEmail }: ProvidedIdentity) {
  const bound = await tx.staff.findFirst({ where: { oidcIssuer: issuer, oidcSubject: subject } });
  if (bound || !verifiedEmail) return bound;
  const addressed = await tx.staff.findUnique({ where: { email: verifiedEmail.toLowerCase() } });
  return addressed?.oidcIssuer === issuer ? null : addressed;
}

/** A provider gives whole seconds. */
const provedSince = (lockedAt: Date, provedAt: Date | null, now: Date) =>
  isFresh(provedAt, now) && provedAt.getTime() + 1000 > lockedAt.getTime();

/**
 * Makes no account. In a browser that was handed to a learner, the provider's own cookie is not
 * enough, even after signing out: the person must have proved themselves to it since.
 */
export function signInByProvider(
  visitor: Visitor,
  identity: ProvidedIdentity,
  { currentId, latestId }: BrowserHistory,
): Promise<{ signInId: string } | { refused: ProviderRefusal }> {
  const backend = backendOf(visitor);
  const { issuer: oidcIssuer, subject: oidcSubject, provedAt } = identity;
  const now = backend.now();

  return backend.db.$transaction(async (tx) => {
    const id = currentId ?? latestId;
    const last = id
      ? await tx.signIn.findUnique({ where: { id }, include: { staff: true } })
      : null;
    const lockedAt = last?.lockedAt;
    if (lockedAt && !provedSince(lockedAt, provedAt, now)) return { refused: "stale" };

    const isLinking = currentId && !lockedAt && last?.linkingUntil && last.linkingUntil > now;
    const known = await accountOf(tx, identity);
    if (isLinking && known && known.id !== last.staffId) return { refused: "taken" };
    const found = isLinking ? last.staff : known;
    if (!found || found.deactivatedAt) return { refused: "stranger" };

    const staff = await tx.staff.update({
      where: { id: found.id },
      data: { oidcIssuer, oidcSubject },
      include: { clinic: true },
    });
    if (found.oidcIssuer !== oidcIssuer || found.oidcSubject !== oidcSubject) {
      await auditAccount(tx, visitor, staff, "provider_linked");
    }
    if (!hasJoined(found)) {
      await tx.accountLink.deleteMany({ where: { staffId: staff.id } });
      await auditAccount(tx, visitor, staff, "joined");
    }
    await dropBarredPassword(tx, visitor, staff);
    return { signInId: (await openSignIn(tx, backend, staff, provedAt)).signInId };
  });
}

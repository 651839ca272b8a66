import { randomBytes } from "node:crypto";
import type { Staff, Transaction } from "@playpath/db";
import { backendOf, type Visitor } from "../auth/actor";
import { Refusal } from "../base/refusal";
import { sha256Of } from "../base/stored-json";
import { hasJoined, mayHavePassword, UNLINKED } from "./credentials";
import type { RedeemInput } from "./inputs";
import { hashPassword } from "./passwords";
import { endSignIns } from "./sign-in-rows";
import { type AccountActor, auditAccount } from "./staff-changes";

/** A reset that an admin or the operator makes has to be passed on, so it gets longer. */
export const LINK_HOURS = { invitation: 7 * 24, reset: 24, forgotten: 1 } as const;

export type LinkPurpose = keyof typeof LINK_HOURS;

export interface AccountLink {
  readonly purpose: LinkPurpose;
  /** The token is in the fragment, which a browser sends to no server. */
  readonly path: string;
  readonly expiresAt: Date;
}

/** 256 random bits need no key, so the command line can make a link without the secret. */
const hashOf = (token: string) => sha256Of(token);

/** Ends the staff member's last link. Whoever has yet to join gets an invitation. */
export async function issueAccountLink(
  tx: Transaction,
  actor: AccountActor,
  staff: Staff,
): Promise<AccountLink> {
  const reset = actor.kind === "visitor" ? "forgotten" : "reset";
  const purpose = hasJoined(staff) ? reset : "invitation";
  const token = randomBytes(32).toString("base64url");
  const expiresAt = new Date(backendOf(actor).now().getTime() + LINK_HOURS[purpose] * 3_600_000);
  const link = { tokenHash: hashOf(token), expiresAt };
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
  const link = { tokenHash: hashOf(token), expiresAt: { gt: now() } };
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
    const { count } = await tx.accountLink.deleteMany({ where: { tokenHash: hashOf(token) } });
    if (count === 0) throw spent();
    await endSignIns(tx, staff.id, now());
    await auditAccount(tx, visitor, staff, hasJoined(staff) ? "password_reset" : "joined");
  });
}

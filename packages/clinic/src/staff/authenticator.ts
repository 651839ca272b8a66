import { backendOf, type LockedStaff, type StaffActor } from "../auth/actor";
import { displayCode, newCode } from "../auth/code";
import type { Keys } from "../auth/keys";
import { Refusal } from "../base/refusal";
import { confirmIdentity } from "./account";
import { auditAccount } from "./account-audit";
import { WITHOUT_TOTP } from "./credentials";
import type { EnrolmentInput } from "./inputs";
import { endSignIns } from "./sign-in-rows";
import { newTotpKey, stepOfCode, totpUri } from "./totp";

const RECOVERY_CODES = 10;
const OFFER_MS = 30 * 60_000;
const OFFER = "authenticator offer";

function newRecoveryCodes(keys: Keys) {
  const codes = Array.from({ length: RECOVERY_CODES }, () => newCode());
  return { stored: codes.map(keys.fingerprint), shown: codes.map(displayCode) };
}

function requireMayEnrol(actor: StaffActor | LockedStaff): void {
  if (actor.kind === "locked_staff" && actor.awaits !== "enrolment") {
    throw new Refusal("forbidden", "Finish signing in first.");
  }
}

/** Stores nothing: the key goes out sealed as `offer`, and counts once it comes back with a code. */
export async function offerAuthenticator(actor: StaffActor | LockedStaff, password: string) {
  requireMayEnrol(actor);
  if (actor.kind === "staff") await confirmIdentity(actor, password);
  const { db, keys, now } = backendOf(actor);
  const { email } = await db.staff.findUniqueOrThrow({ where: { id: actor.id } });
  const key = newTotpKey();
  const offer = keys.seal([OFFER, actor.signInId, now().getTime() + OFFER_MS, key].join("."));
  return { key, uri: totpUri(key, email), offer };
}

/** Replaces any app that they had, and ends the sign-ins that were made without the new one. */
export async function enrolAuthenticator(actor: StaffActor | LockedStaff, input: EnrolmentInput) {
  requireMayEnrol(actor);
  const { db, keys, now } = backendOf(actor);
  const [kind, signInId, expires, key] = keys.unseal(input.offer)?.split(".") ?? [];
  if (kind !== OFFER || signInId !== actor.signInId || !key || Number(expires) < now().getTime()) {
    throw new Refusal("conflict", "This set-up has expired. Start it again for a new QR code.");
  }
  const totpStep = stepOfCode(key, input.code, now());
  if (totpStep === null) {
    throw new Refusal(
      "invalid",
      "That code is not right. Check that the phone's clock is, then try the next code.",
    );
  }

  const { stored, shown } = newRecoveryCodes(keys);
  await db.$transaction(async (tx) => {
    await tx.staff.update({
      where: { id: actor.id },
      data: { totpSecret: keys.seal(key), totpStep, recoveryCodes: stored },
    });
    await endSignIns(tx, actor.id, now(), actor.signInId);
    await auditAccount(tx, actor, actor, "totp_enabled");
  });
  return { recoveryCodes: shown };
}

export async function replaceRecoveryCodes(actor: StaffActor, password: string) {
  const { db, keys } = backendOf(actor);
  await confirmIdentity(actor, password);
  const { stored, shown } = newRecoveryCodes(keys);
  await db.$transaction(async (tx) => {
    const { count } = await tx.staff.updateMany({
      where: { id: actor.id, totpSecret: { not: null } },
      data: { recoveryCodes: stored },
    });
    if (count === 0) throw new Refusal("conflict", "Add an authenticator app first.");
    await auditAccount(tx, actor, actor, "recovery_codes_replaced");
  });
  return { recoveryCodes: shown };
}

export async function removeAuthenticator(actor: StaffActor, password: string): Promise<void> {
  await confirmIdentity(actor, password);
  await backendOf(actor).db.$transaction(async (tx) => {
    const { count } = await tx.staff.updateMany({
      where: { id: actor.id, clinic: { requiresTotp: false } },
      data: WITHOUT_TOTP,
    });
    if (count === 0) throw new Refusal("conflict", "Your clinic requires an authenticator app.");
    await auditAccount(tx, actor, actor, "totp_disabled");
  });
}

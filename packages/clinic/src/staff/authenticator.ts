import type { Transaction } from "@playpath/db";
import { normaliseCode } from "@playpath/game-core";
import { Secret, TOTP } from "otpauth";
import { backendOf, type LockedStaff, type StaffActor } from "../auth/actor";
import { audit } from "../auth/audit";
import { displayCode, type Keys, newCode } from "../auth/keys";
import { conflict, forbidden, invalid } from "../base/refusal";
import { confirmIdentity } from "./account";
import { WITHOUT_TOTP } from "./credentials";
import type { EnrolmentInput } from "./inputs";
import { endSignIns, freshDeadline } from "./sign-ins";
import { auditAccount } from "./staff-changes";

const PERIOD_MS = 30_000;

/** 160 bits, in the base 32 that authenticator apps take. */
const newTotpKey = () => new Secret({ size: 20 }).base32;

const totpUri = (key: string, email: string) =>
  new TOTP({ issuer: "Playpath", label: email, secret: key }).toString();

/** The time step whose code this is, allowing one either way for a phone's clock. */
export function stepOfCode(key: string, typed: string, at: Date): number | null {
  const token = typed.normalize("NFKC").replace(/[\s-]/g, "");
  if (!/^\d{6}$/.test(token)) return null;
  const timestamp = at.getTime();
  const drift = new TOTP({ secret: key }).validate({ token, timestamp, window: 1 });
  return drift === null ? null : Math.floor(timestamp / PERIOD_MS) + drift;
}

const RECOVERY_CODES = 10;
const OFFER_MS = 30 * 60_000;
const OFFER = "authenticator offer";

function newRecoveryCodes(keys: Keys) {
  const codes = Array.from({ length: RECOVERY_CODES }, () => newCode());
  return { stored: codes.map(keys.fingerprint), shown: codes.map(displayCode) };
}

function requireMayEnrol(actor: StaffActor | LockedStaff): void {
  if (actor.kind === "locked_staff" && actor.awaits !== "enrolment") {
    throw forbidden("Finish signing in first.");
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
    throw conflict("This set-up has expired. Start it again for a new QR code.");
  }
  const totpStep = stepOfCode(key, input.code, now());
  if (totpStep === null) {
    throw invalid(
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
    if (count === 0) throw conflict("Add an authenticator app first.");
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
    if (count === 0) throw conflict("Your clinic requires an authenticator app.");
    await auditAccount(tx, actor, actor, "totp_disabled");
  });
}

/** Each kind of code is spent by one conditional update, so two requests cannot share one. */
async function spendAppCode(tx: Transaction, actor: LockedStaff, code: string): Promise<boolean> {
  const { keys, now } = backendOf(actor);
  const { totpSecret } = await tx.staff.findUniqueOrThrow({ where: { id: actor.id } });
  const key = totpSecret && keys.unseal(totpSecret);
  const totpStep = key ? stepOfCode(key, code, now()) : null;
  if (totpStep === null) return false;
  const { count } = await tx.staff.updateMany({
    where: { id: actor.id, totpStep: { lt: totpStep } },
    data: { totpStep },
  });
  return count > 0;
}

async function spendRecoveryCode(tx: Transaction, actor: LockedStaff, code: string) {
  const fingerprint = backendOf(actor).keys.fingerprint(normaliseCode(code));
  const count = await tx.$executeRaw`
    UPDATE "Staff" SET "recoveryCodes" = array_remove("recoveryCodes", ${fingerprint})
    WHERE id = ${actor.id}::uuid AND ${fingerprint} = ANY("recoveryCodes")`;
  if (count > 0) await auditAccount(tx, actor, actor, "recovery_code_used");
  return count > 0;
}

/** Completes a sign-in with a code from the authenticator app, or a recovery code. */
export async function giveCode(actor: StaffActor | LockedStaff, code: string): Promise<void> {
  if (actor.kind === "staff") return;
  if (actor.awaits !== "code") throw forbidden("This sign-in awaits no code.");
  const { db, throttle } = backendOf(actor);
  // Counted against the person, since whoever has their password can begin any number of sign-ins.
  const accepted = await throttle({ account: `codes of ${actor.id}` }, () =>
    db.$transaction(async (tx) => {
      const spent =
        (await spendAppCode(tx, actor, code)) || (await spendRecoveryCode(tx, actor, code));
      if (!spent) return null;
      await tx.signIn.update({
        where: { id: actor.signInId },
        data: { awaitsCode: false, idleAt: await freshDeadline(tx, actor) },
      });
      await audit(tx, actor, { action: "sign_in.code_accepted", subjectId: actor.signInId });
      return true;
    }),
  );
  if (!accepted) throw invalid("That code is not right, or has been used already.");
}

import type { Transaction } from "@playpath/db";
import { normaliseCode } from "@playpath/game-core";
import { backendOf, type LockedStaff, type StaffActor } from "../auth/actor";
import { audit } from "../auth/audit";
import { Refusal } from "../base/refusal";
import { auditAccount } from "./account-audit";
import { freshDeadline } from "./idle";
import { stepOfCode } from "./totp";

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
  if (actor.awaits !== "code") throw new Refusal("forbidden", "This sign-in awaits no code.");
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
  if (!accepted) throw new Refusal("invalid", "That code is not right, or has been used already.");
}

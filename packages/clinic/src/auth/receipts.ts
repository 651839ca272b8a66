// A request that is sent twice has one effect. Its receipt is taken before the work and filled in
// after it, in statements of their own, so no transaction is held open while anything waits.

import { setTimeout as sleep } from "node:timers/promises";
import type { Transaction } from "@playpath/db";
import { guaranteed } from "@playpath/game-core";
import { conflict } from "../base/refusal";
import { type Backend, backendOf, type LockedStaff, type StaffActor, type Visitor } from "./actor";
import { deriveKeys } from "./keys";

/** As long as a sign-in can last. */
const KEPT_MS = 12 * 60 * 60_000;
/** A transaction may queue for 30 s and run for 30 more. After that, its process has died. */
const LONGEST_WORK_MS = 60_000;
const POLL_MS = 100;

export type Asker = StaffActor | LockedStaff | Visitor;

interface Answer {
  readonly status: number;
  readonly body: string;
  /** It says only that the work is done, as an erasure's own answer does. */
  readonly isEmpty: boolean;
}

/** A sign-in that is locked for a learner's play gets none of the answers from before. */
function nameOf(asker: Asker): string {
  if (asker.kind === "visitor") return asker.kind;
  const isLent = asker.kind === "locked_staff" && asker.awaits === "password";
  return `${asker.signInId} ${isLent}`;
}

/** Gives null once the receipt is this request's, or else the sealed answer to its twin. */
async function takeOrAwait({ db, now }: Backend, id: string, clinicId: string | null) {
  for (; ; await sleep(POLL_MS)) {
    const data = { id, clinicId, startedAt: now() };
    if ((await db.receipt.createMany({ data, skipDuplicates: true })).count > 0) return null;
    const twin = await db.receipt.findUnique({ where: { id } });
    if (twin?.answer) return twin.answer;
    if (twin && (twin.isDone || now().getTime() - twin.startedAt.getTime() > LONGEST_WORK_MS)) {
      throw conflict(
        twin.isDone
          ? "This was already saved. Reload the page to see it."
          : "This was cut short, and may have been saved. Reload the page to see before you try again.",
      );
    }
  }
}

/**
 * Runs `work` unless this asker's same `request` has succeeded, on any node, and then gives that
 * answer. A failure leaves no receipt. `request` must hold a random key, which also seals the answer.
 */
export async function answerOnce(
  asker: Asker,
  request: string,
  work: () => Promise<Answer>,
): Promise<Answer> {
  const backend = backendOf(asker);
  const { db, keys } = backend;
  const asked = `${nameOf(asker)} ${request}`;
  const id = keys.fingerprint(`receipt ${asked}`);
  const { seal, unseal } = deriveKeys(keys.fingerprint(`answer ${asked}`));

  const earlier = await takeOrAwait(backend, id, "clinicId" in asker ? asker.clinicId : null);
  if (earlier) return JSON.parse(guaranteed(unseal(earlier) ?? undefined, "an answer"));

  const release = () => db.receipt.deleteMany({ where: { id } });
  const answer = await work().catch(async (error) => {
    await release();
    throw error;
  });
  // A batch can fail in whole and still be a 207, and anyone can send one with a long answer.
  const hasFailed = asker.kind === "visitor" ? answer.status !== 200 : answer.status >= 300;
  if (hasFailed) await release();
  else {
    await db.$executeRaw`
      UPDATE "Receipt"
      SET "isDone" = true,
        answer = CASE WHEN "mayKeep" OR ${answer.isEmpty} THEN ${seal(JSON.stringify(answer))} END
      WHERE id = ${id}`;
  }
  return answer;
}

/** Any of these might name the learner. The receipts stay, so that no retry can add them again. */
export async function forgetAnswers(tx: Transaction, learnerId: string): Promise<void> {
  const { clinicId } = await tx.learner.findUniqueOrThrow({ where: { id: learnerId } });
  await tx.receipt.updateMany({
    where: { OR: [{ clinicId }, { clinicId: null }] },
    data: { mayKeep: false, answer: null },
  });
}

export async function deleteOldReceipts({ db, now }: Backend): Promise<void> {
  await db.receipt.deleteMany({
    where: { startedAt: { lt: new Date(now().getTime() - KEPT_MS) } },
  });
}

import { type Backend, backendOf, type Operator } from "../access/actor";
import type { Mailer } from "../mail/mailer";
import { UNSEEN } from "./concerns";

/** Longer than a mail server may take over a whole care team. A node that dies gives up its claim. */
const CLAIM_MS = 10 * 60_000;
const RETRY_MS = 60_000;
/** The rest wait for the next sweep, so that a backlog never holds up a shutdown. */
const MOST_CONCERNS = 5;

const SUBJECT = "A safety concern in Playpath needs you";

/** Email is not private, so it says neither who nor what. */
const textFor = (name: string, link: string) =>
  [
    `Hello ${name},`,
    "A safety concern has been reported for a learner on your caseload. Their game is on hold until a clinician has looked. Sign in to see what happened:",
    link,
  ].join("\n\n");

async function mailConcern({ db, now }: Backend, mailer: Mailer, id: string): Promise<void> {
  const after = (ms: number) => new Date(now().getTime() + ms);
  const claim = after(CLAIM_MS);
  const [play] = await db.playSession.updateManyAndReturn({
    where: { ...UNSEEN, id, concernMailDueAt: { lte: now() } },
    data: { concernMailDueAt: claim },
    select: { learnerId: true, concernMailedTo: true },
  });
  if (!play) return;

  const { learnerId, concernMailedTo } = play;
  const waiting = await db.careTeamMember.findMany({
    where: {
      learnerId,
      staff: { id: { notIn: concernMailedTo }, isClinician: true, deactivatedAt: null },
    },
    select: { staff: { select: { id: true, name: true, email: true } } },
  });
  // A new concern in the same play session takes the claim away, and is mailed afresh.
  const claimed = { id, concernMailDueAt: claim };
  const link = `${mailer.origin}/learners/${learnerId}/play-sessions/${id}`;
  let allSent = waiting.length + concernMailedTo.length > 0;
  for (const { staff } of waiting) {
    if (await mailer.send({ to: staff.email, subject: SUBJECT, text: textFor(staff.name, link) })) {
      const data = { concernMailedTo: { push: staff.id } };
      await db.playSession.updateMany({ where: claimed, data });
    } else {
      allSent = false;
    }
  }
  const data = { concernMailDueAt: allSent ? null : after(RETRY_MS) };
  await db.playSession.updateMany({ where: claimed, data });
}

/**
 * Emails each member of the care team once about each unseen concern, and later tries again those
 * whom it could not reach. It is safe to repeat, and on several nodes at once.
 */
export async function mailConcerns(operator: Operator): Promise<void> {
  const backend = backendOf(operator);
  const { db, mailer, now } = backend;
  if (!mailer) return;
  const due = await db.playSession.findMany({
    where: { ...UNSEEN, concernMailDueAt: { lte: now() } },
    select: { id: true },
    orderBy: { concernMailDueAt: "asc" },
    take: MOST_CONCERNS,
  });
  for (const { id } of due) await mailConcern(backend, mailer, id);
}

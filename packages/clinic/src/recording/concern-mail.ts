import type { Client } from "@playpath/db";
import { isolate } from "@playpath/game-core";
import { backendOf, type Operator } from "../auth/actor";
import type { JobData } from "../base/job-queue";
import type { Mailer } from "../base/mailer";
import { UNSEEN } from "../play/holds";

const SUBJECT = "A safety concern in Playpath needs you";

/** Email is not private, so it says neither who nor what. */
const textFor = (name: string, link: string) =>
  [
    `Hello ${isolate(name)},`,
    "A safety concern has been reported for a learner on your caseload. Their game, and any other with the same risk, is on hold until a clinician has looked. Sign in to see what happened:",
    link,
  ].join("\n\n");

async function unseenInPlay(db: Client, id: string) {
  const play = await db.playSession.findFirst({
    where: { ...UNSEEN, id },
    select: { learnerId: true, concernMailedTo: true },
  });
  return (
    play && {
      learnerId: play.learnerId,
      path: `/learners/${play.learnerId}/play-sessions/${id}`,
      mailedTo: play.concernMailedTo,
      noteMailed: (staffId: string) =>
        db.playSession.updateMany({ where: { id }, data: { concernMailedTo: { push: staffId } } }),
    }
  );
}

async function unseenAndLost(db: Client, where: { learnerId: string; playSessionId: string }) {
  const lost = await db.lostConcern.findFirst({ where: { ...where, seenAt: null } });
  return (
    lost && {
      learnerId: lost.learnerId,
      path: `/learners/${lost.learnerId}`,
      mailedTo: lost.mailedTo,
      noteMailed: (staffId: string) =>
        db.lostConcern.updateMany({ where, data: { mailedTo: { push: staffId } } }),
    }
  );
}

/** Emails each member of the care team once while the concern is unseen. Throws until all have it. */
export async function mailConcern(
  operator: Operator,
  mailer: Mailer,
  { playSessionId, lostFor }: JobData["concern-mail"],
): Promise<void> {
  const { db } = backendOf(operator);
  const concern = await (lostFor
    ? unseenAndLost(db, { learnerId: lostFor, playSessionId })
    : unseenInPlay(db, playSessionId));
  if (!concern) return;

  const { learnerId, path, mailedTo, noteMailed } = concern;
  const waiting = await db.careTeamMember.findMany({
    where: {
      learnerId,
      staff: { id: { notIn: mailedTo }, isClinician: true, deactivatedAt: null },
    },
    select: { staff: { select: { id: true, name: true, email: true } } },
  });
  let allSent = waiting.length + mailedTo.length > 0;
  for (const { staff } of waiting) {
    const text = textFor(staff.name, mailer.origin + path);
    if (await mailer.send({ to: staff.email, subject: SUBJECT, text })) await noteMailed(staff.id);
    else allSent = false;
  }
  if (!allSent) throw new Error("Not all of the care team could be emailed about a concern");
}

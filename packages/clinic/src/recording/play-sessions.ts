import { backendOf, type StaffActor } from "../auth/actor";
import { changeRecord, readRecord } from "../auth/learner-scope";
import { conflict } from "../base/refusal";
import { describeLearner } from "../learners/description";
import { deriveProgress, reworkGoals } from "../outcomes/goals/derive";
import { describePlaySession, NEWEST_FIRST } from "../play/observations";
import type { ExclusionInput } from "./inputs";

const PAGE_SIZE = 25;

/** Newest first. `cursor` is the `nextCursor` of the page before. */
export const listPlaySessions = (actor: StaffActor, learnerId: string, cursor?: string | null) =>
  readRecord(actor, { learnerId }, "history.read", async (tx) => {
    const rows = await tx.playSession.findMany({
      where: { learnerId },
      omit: { manifest: true },
      orderBy: NEWEST_FIRST,
      take: PAGE_SIZE + 1,
      ...(cursor ? { cursor: { id: cursor, learnerId } } : {}),
    });
    return {
      playSessions: rows.slice(0, PAGE_SIZE).map(describePlaySession),
      nextCursor: rows[PAGE_SIZE]?.id ?? null,
    };
  });

/** What any activity's play session has in common, and whose it is. */
export const readPlaySession = (actor: StaffActor, playSessionId: string) =>
  readRecord(actor, { playSessionId }, "history.read", async (tx, learner) => ({
    learner: describeLearner(learner),
    playSession: describePlaySession(
      await tx.playSession.findUniqueOrThrow({ where: { id: playSessionId } }),
    ),
  }));

/** An excluded play session stays viewable, but counts toward no figure or level. */
export function excludePlaySession(actor: StaffActor, { playSessionId, reason }: ExclusionInput) {
  const action = reason === null ? "play_session.included" : "play_session.excluded";
  return changeRecord(actor, { playSessionId }, action, async (tx, learner) => {
    const before = await tx.playSession.findUniqueOrThrow({ where: { id: playSessionId } });
    if (reason !== null && (before.exclusionReason ?? reason) !== reason) {
      throw conflict("This play session is already excluded, for another reason.");
    }
    const { assignment } = await tx.playSession.update({
      where: { id: playSessionId },
      data: {
        exclusionReason: reason,
        excludedAt: reason === null ? null : backendOf(actor).now(),
      },
      include: { assignment: true },
    });
    await reworkGoals(tx, learner, "exclusion", backendOf(actor).now());
    if (assignment) await deriveProgress(tx, assignment, learner);
  });
}

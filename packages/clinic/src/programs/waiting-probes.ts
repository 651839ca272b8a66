import type { Assignment, Learner, Transaction } from "@playpath/db";
import type { Phase } from "@playpath/game-core";
import {
  blocksIn,
  type ConceptSettings,
  isLearned,
  type LanguagePlay,
  masteryOf,
  taskOf,
  teaches,
} from "@playpath/game-core/language";
import { outcomesOf } from "@playpath/game-core/schemas";
import { backendOf, type StaffActor } from "../auth/actor";
import { changeRecord } from "../auth/learner-scope";
import { isMastered } from "../outcomes/goals/definition";
import { OPEN } from "../outcomes/goals/derive";
import { isProbe, observeAll, playOf } from "../play/observations";

interface Game {
  readonly row: Assignment;
  /** Without what the learner's safeguards exclude. */
  readonly settings: object;
}

const settingsOf = ({ settings }: Game) => settings as ConceptSettings;

/** Matching prepares for a probe only where no game teaches the word itself. */
function teachersOf(conceptKey: string, games: readonly Game[]) {
  const all = games.filter(
    (game) => teaches(settingsOf(game)) && settingsOf(game).targets.includes(conceptKey),
  );
  const ofWords = all.filter((game) => taskOf(settingsOf(game)) === "identifying");
  return (ofWords.length > 0 ? ofWords : all).map(({ row }) => row.id);
}

/**
 * A probe's pictures can be shown for the first time only once, so it waits until teaching has
 * earned it. Gives whether an assignment is such a probe.
 */
export async function probeWaits(tx: Transaction, learner: Learner, program: readonly Game[]) {
  const games = program.filter(({ row }) => outcomesOf(row).probes);
  const unsent = games.filter(({ row }) => isProbe(row) && !row.sentEarlyAt);
  const activities = [...new Set(unsent.map(({ row }) => row.activity))];
  const play = (await Promise.all(activities.map((key) => playOf(tx, learner, key)))).flat();
  const probes = unsent.filter(({ row }) => play.every((one) => one.assignmentId !== row.id));
  if (probes.length === 0) return () => false;

  const goals = await tx.goal.findMany({
    where: { ...OPEN, assignment: { learnerId: learner.id } },
  });
  const counted = observeAll(play, learner.timeZone).filter(({ counted }) => counted);
  const blocks = blocksIn(counted as (LanguagePlay & { activity: string })[]);

  function isEarned(conceptKey: string): boolean {
    const teachers = teachersOf(conceptKey, games);
    if (teachers.length === 0) return true;
    const aims = goals.filter(({ assignmentId }) => teachers.includes(assignmentId));
    if (aims.length > 0) return aims.every(({ phase }) => isMastered(phase as Phase));
    const own = blocks.filter((block) => block.conceptKey === conceptKey);
    return teachers.some((id) =>
      isLearned(masteryOf(own.filter(({ play }) => play.assignmentId === id))),
    );
  }

  const waiting = probes.filter((probe) => !settingsOf(probe).targets.every(isEarned));
  return (assignmentId: string) => waiting.some(({ row }) => row.id === assignmentId);
}

/** The clinician's word that a probe need not wait. */
export const sendProbeEarly = (actor: StaffActor, assignmentId: string) =>
  changeRecord(actor, { assignmentId }, "assignment.sent_early", async (tx) => {
    await tx.assignment.updateMany({
      where: { id: assignmentId, sentEarlyAt: null },
      data: { sentEarlyAt: backendOf(actor).now() },
    });
  });

import type { Transaction } from "@playpath/db";
import { backendOf, type StaffActor } from "../auth/actor";
import { audit, auditEach } from "../auth/audit";
import { learnersOf, readRecord, requireClinician } from "../auth/learner-scope";
import { invalid, notFound } from "../base/refusal";
import { releasesOf } from "../content/catalogue";
import { freeAvatar, keepAvatarsApart } from "../learners/avatars";
import { changePart, changeSelection, describeLearner, versionOf } from "../learners/description";
import { type LearnerInput, type SimilarLearnersInput, storedDate } from "../learners/inputs";
import { issueLink } from "../learners/links";
import { reworkGoals } from "../outcomes/goals/derive";
import { noteTimeArchived } from "../play/doses";
import { nameKey, unpadded } from "./roster/identity";

async function columnsFor(tx: Transaction, actor: StaffActor, input: LearnerInput) {
  const { firstName, lastName, reference, language, timeZone, avatar } = input;
  const where = { ...releasesOf(actor), kind: "locale", key: language, isCurrent: true };
  if ((await tx.release.count({ where })) === 0) {
    throw invalid(`The language ${language} is not installed.`);
  }
  const birth = input.birthDate === undefined ? {} : { birthDate: storedDate(input.birthDate) };
  return {
    firstName,
    lastName,
    reference: reference || null,
    language,
    timeZone,
    avatar,
    ...birth,
  };
}

/** The new learner is on this clinician's caseload, and has a link. */
export async function addLearner(actor: StaffActor, input: LearnerInput) {
  requireClinician(actor);
  const { db, now } = backendOf(actor);
  return db.$transaction(async (tx) => {
    const learner = await tx.learner.create({
      data: {
        ...(await columnsFor(tx, actor, input)),
        clinicId: actor.clinicId,
        createdAt: now(),
        careTeam: { create: { staffId: actor.id } },
      },
    });
    await issueLink(tx, actor, learner.id);
    await audit(tx, actor, { action: "learner.added", learnerId: learner.id });
    const avatar = await freeAvatar(tx, actor, learner.id, input.avatar);
    return describeLearner(
      await tx.learner.update({ where: { id: learner.id }, data: { avatar } }),
    );
  });
}

export const editLearner = (
  actor: StaffActor,
  learnerId: string,
  input: LearnerInput,
  expected?: string,
) =>
  changePart(actor, { learnerId, part: "details", expected }, async (tx, before) => {
    const avatar = await freeAvatar(tx, actor, learnerId, input.avatar);
    const data = await columnsFor(tx, actor, { ...input, avatar });
    const learner = await tx.learner.update({ where: { id: learnerId }, data });
    // Goals are judged by the learner's own days.
    if (learner.timeZone !== before.timeZone) {
      await reworkGoals(tx, learner, "time_zone", backendOf(actor).now());
    }
    return describeLearner(learner);
  });

export const readLearner = (actor: StaffActor, learnerId: string) =>
  readRecord(actor, { learnerId }, "learner.read", async (_tx, learner) => ({
    ...describeLearner(learner),
    archivedAt: learner.archivedAt?.toISOString() ?? null,
    version: versionOf(learner, "details"),
  }));

/** Gives the learners whom it changed, which are the ones that an undo must change back. */
export const archiveLearners = (
  actor: StaffActor,
  learnerIds: readonly string[],
  archived: boolean,
) =>
  changeSelection(actor, learnerIds, async (tx, learners) => {
    const now = backendOf(actor).now();
    const changing = learners.filter(({ archivedAt }) => (archivedAt !== null) !== archived);
    const changed = changing.map(({ id }) => id);
    await tx.learner.updateMany({
      where: { id: { in: changed } },
      data: { archivedAt: archived ? now : null },
    });
    if (!archived) await noteTimeArchived(tx, changing, now);
    await auditEach(tx, actor, changed, {
      action: archived ? "learner.archived" : "learner.unarchived",
    });
    if (!archived) await keepAvatarsApart(tx, actor, changed);
    return changed;
  });

const MOST_SHOWN = 5;
const LIKENESSES = ["reference", "name", "birthDate"] as const;

/** As a roster compares them. An empty one matches nothing. */
function keysOf({ firstName, lastName, reference, birthDate = "" }: SimilarLearnersInput) {
  const person = { firstName, lastName, reference, birthDate };
  return { reference: unpadded(person), name: nameKey(person), birthDate };
}

/**
 * Who in the clinic, archived or not, these details may already describe. An edit is checked for
 * what it changes. Of other caseloads it says only that the name or the record number is there: to
 * say which, or to compare dates of birth, would let someone's details be guessed one by one.
 */
export async function findSimilarLearners(actor: StaffActor, details: SimilarLearnersInput) {
  const { db } = backendOf(actor);
  const caseload = await db.learner.findMany({ where: learnersOf(actor) });
  const edited = caseload.find(({ id }) => id === details.learnerId);
  if (details.learnerId && !edited) throw notFound("Learner");

  const [keys, before] = [keysOf(details), edited && keysOf(describeLearner(edited))];
  const sought = LIKENESSES.filter(
    (likeness) => keys[likeness] && keys[likeness] !== before?.[likeness],
  );
  if (sought.length === 0) return { yours: [], elsewhere: false };
  const turned = keysOf({ ...details, firstName: details.lastName, lastName: details.firstName });
  function sharedWith(other: SimilarLearnersInput) {
    const theirs = keysOf(other);
    return sought.filter((likeness) =>
      [keys[likeness], turned[likeness]].includes(theirs[likeness]),
    );
  }

  const others = await db.learner.findMany({
    where: { clinicId: actor.clinicId, NOT: learnersOf(actor) },
    select: { firstName: true, lastName: true, reference: true },
  });
  await audit(db, actor, { action: "caseload.namesakes_read" });
  return {
    /** The closest first. */
    yours: caseload
      .filter((row) => row !== edited)
      .map((row) => ({ ...describeLearner(row), archived: row.archivedAt !== null }))
      .map((learner) => ({ ...learner, shares: sharedWith(learner) }))
      .filter(({ shares }) => shares.length > 0)
      .sort((a, b) => b.shares.length - a.shares.length)
      .slice(0, MOST_SHOWN),
    elsewhere: others.some(
      (other) => sharedWith({ ...other, reference: other.reference ?? "" }).length > 0,
    ),
  };
}

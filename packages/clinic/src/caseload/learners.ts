import type { Transaction } from "@playpath/db";
import { backendOf, type StaffActor } from "../auth/actor";
import { audit } from "../auth/audit";
import { readRecord, requireClinician } from "../auth/learner-scope";
import { Refusal } from "../base/refusal";
import { releasesOf } from "../content/catalogue";
import { freeAvatar } from "../learners/avatars";
import { storedDate } from "../learners/birth-date";
import { describeLearner } from "../learners/description";
import type { LearnerInput } from "../learners/inputs";
import { issueLink } from "../learners/links/links";
import { changePart, versionOf } from "../learners/versions";
import { reworkGoals } from "../outcomes/goals/rework";

async function columnsFor(tx: Transaction, actor: StaffActor, input: LearnerInput) {
  const { firstName, lastName, reference, language, timeZone, avatar } = input;
  const where = { ...releasesOf(actor), kind: "locale", key: language, isCurrent: true };
  if ((await tx.release.count({ where })) === 0) {
    throw new Refusal("invalid", `The language ${language} is not installed.`);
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

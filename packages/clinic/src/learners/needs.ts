import type { Learner } from "@playpath/db";
import { type AccessProfile, DEFAULT_ACCESS_PROFILE, type OpenRelease } from "@playpath/game-core";
import { briefIn, isExcluded } from "@playpath/game-core/concepts";
import type { StaffActor } from "../access/actor";
import { changeRecord, readRecord } from "../access/learner-scope";
import type { SafeguardsInput } from "../inputs";
import { asJson, fromJson } from "../stored-json";

export const accessProfileOf = (learner: Learner): AccessProfile => ({
  ...DEFAULT_ACCESS_PROFILE,
  ...fromJson<Partial<AccessProfile>>(learner.accessProfile),
});

/** Worked out afresh each time, so that an excluded category covers concepts added since. */
export const conceptsExcludedFor = (learner: Learner, releases: readonly OpenRelease[]) =>
  releases
    .filter(({ kind }) => kind === "concept")
    .filter((release) => isExcluded(learner, { ...release, category: briefIn(release).category }))
    .map(({ key }) => key);

export const readNeeds = (actor: StaffActor, learnerId: string) =>
  readRecord(actor, { learnerId }, "needs.read", async (_tx, learner) => {
    const { excludedConcepts, excludedCategories, precaution, offlineDays } = learner;
    return {
      accessProfile: accessProfileOf(learner),
      safeguards: { excludedConcepts, excludedCategories, precaution, offlineDays },
    };
  });

export const setAccessProfile = (actor: StaffActor, learnerId: string, profile: AccessProfile) =>
  changeRecord(actor, { learnerId }, "access_profile.changed", async (tx) => {
    await tx.learner.update({ where: { id: learnerId }, data: { accessProfile: asJson(profile) } });
  });

export const setSafeguards = (actor: StaffActor, { learnerId, ...data }: SafeguardsInput) =>
  changeRecord(actor, { learnerId }, "safeguards.changed", async (tx) => {
    await tx.learner.update({ where: { id: learnerId }, data });
  });

import type { Learner } from "@playpath/db";
import { type AccessProfile, DEFAULT_ACCESS_PROFILE, type OpenRelease } from "@playpath/game-core";
import { briefIn, excludedAmong } from "@playpath/game-core/language";
import type { StaffActor } from "../auth/actor";
import { readRecord } from "../auth/learner-scope";
import { asJson, fromJson } from "../base/rows";
import { ofKind } from "../content/releases";
import { leaveExcludedAvatar } from "./avatars";
import { changePart, safeguardsOf, versionOf } from "./description";
import type { SafeguardsInput } from "./inputs";

export const accessProfileOf = (learner: Learner): AccessProfile => ({
  ...DEFAULT_ACCESS_PROFILE,
  ...fromJson<Partial<AccessProfile>>(learner.accessProfile),
});

export const excludesAnything = ({ excludedConcepts, excludedCategories }: Learner) =>
  excludedConcepts.length + excludedCategories.length > 0;

export const conceptsExcludedFor = (learner: Learner, releases: readonly OpenRelease[]) =>
  excludedAmong(
    learner,
    ofKind("concept", releases).map((one) => ({ key: one.key, category: briefIn(one).category })),
  );

export const readNeeds = (actor: StaffActor, learnerId: string) =>
  readRecord(actor, { learnerId }, "needs.read", async (_tx, learner) => ({
    accessProfile: accessProfileOf(learner),
    safeguards: safeguardsOf(learner),
    versions: {
      accessProfile: versionOf(learner, "accessProfile"),
      safeguards: versionOf(learner, "safeguards"),
    },
  }));

export const setAccessProfile = (
  actor: StaffActor,
  learnerId: string,
  profile: AccessProfile,
  expected?: string,
) =>
  changePart(actor, { learnerId, part: "accessProfile", expected }, async (tx) => {
    await tx.learner.update({ where: { id: learnerId }, data: { accessProfile: asJson(profile) } });
  });

export const setSafeguards = (
  actor: StaffActor,
  { learnerId, version, ...data }: SafeguardsInput,
) =>
  changePart(actor, { learnerId, part: "safeguards", expected: version }, async (tx) => {
    await tx.learner.update({ where: { id: learnerId }, data });
    await leaveExcludedAvatar(tx, actor, learnerId);
  });

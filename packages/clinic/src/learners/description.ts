import type { Learner } from "@playpath/db";
import type { AvatarName } from "@playpath/game-core";

export const avatarOf = (learner: Learner) => learner.avatar as AvatarName;

/** A learner as their care team sees them. */
export const describeLearner = (learner: Learner) => ({
  id: learner.id,
  name: `${learner.firstName} ${learner.lastName}`.trim(),
  firstName: learner.firstName,
  lastName: learner.lastName,
  reference: learner.reference ?? "",
  birthDate: learner.birthDate?.toISOString().slice(0, 10) ?? "",
  language: learner.language,
  timeZone: learner.timeZone,
  avatar: avatarOf(learner),
});

import { AVATARS, type AvatarName } from "@playpath/game-core";

/** The avatar that the caseload uses least: learners who share a tablet choose by it. */
export function freshAvatar(caseload: readonly { avatar: AvatarName }[]): AvatarName {
  const uses = (name: AvatarName) => caseload.filter(({ avatar }) => avatar === name).length;
  return AVATARS.reduce((best, name) => (uses(name) < uses(best) ? name : best));
}

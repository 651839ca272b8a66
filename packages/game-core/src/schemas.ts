import { conceptsContract } from "./activities/concepts/contract";
import { setContract } from "./activities/set/contract";
import { spaceWalkingContract } from "./activities/space-walking/contract";
import type { ActivityContract } from "./engine/contract";

export { setSettingsSchema } from "./activities/set/settings-schema";
export { walkSettingsSchema } from "./activities/space-walking/settings-schema";
export * from "./engine/content/release-schema";
export type { ActivityContract } from "./engine/contract";
export { accessProfileSchema } from "./engine/play/access-profile-schema";
export * from "./engine/play/live-schema";
export {
  contactSchema,
  envelopeSchema,
  headerSchema,
  instantSchema,
  seedSchema,
} from "./engine/play/record-schema";
export { nameSchema, textSchema } from "./engine/text-schema";
export { roomCommandSchema } from "./kits/cards/online/action-schema";
export { shownSchema } from "./kits/language/brief-schema";
export { briefSchema } from "./kits/language/contract";
export { conceptSettingsSchema } from "./kits/language/settings-schema";

/** The registry of activities. */
export const ACTIVITIES = {
  concepts: conceptsContract,
  space_walking: spaceWalkingContract,
  set: setContract,
} satisfies Record<string, ActivityContract>;
export type ActivityKey = keyof typeof ACTIVITIES;
export const ACTIVITY_KEYS = Object.keys(ACTIVITIES) as [ActivityKey, ...ActivityKey[]];

export function findActivity(key: string): ActivityContract | undefined {
  return Object.hasOwn(ACTIVITIES, key) ? ACTIVITIES[key as ActivityKey] : undefined;
}

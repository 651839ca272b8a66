import { conceptsContract } from "./activities/concepts/contract";
import { setContract } from "./activities/set/contract";
import { spaceWalkingContract } from "./activities/space-walking/contract";
import type { ActivityContract } from "./engine/contract";
import { guaranteed } from "./engine/result";
import type { ConceptSettings } from "./kits/language/schemas";

export { setSettingsSchema } from "./activities/set/settings-schema";
export { walkSettingsSchema } from "./activities/space-walking/schemas";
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
export { conceptSettingsSchema } from "./kits/language/schemas";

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

/** The activities that are made of the language kit's templates. */
export const LANGUAGE_ACTIVITIES = Object.values(ACTIVITIES).filter((one) => "templates" in one);

export const activityPlaying = (template: string) =>
  guaranteed(
    LANGUAGE_ACTIVITIES.find(({ templates }) => templates.some(({ name }) => name === template)),
    `an activity that plays ${template}`,
  );

/** A plan's or an assignment's settings, if it is of a language game. */
export const languageSettingsOf = ({
  activity,
  settings,
}: {
  activity: string;
  settings: unknown;
}) =>
  LANGUAGE_ACTIVITIES.some(({ rules }) => rules.key === activity)
    ? (settings as ConceptSettings)
    : null;

import type { ActivityContract, GroupPlay } from "../engine/contract";
import type { GoalRules, Measure, Outcomes } from "../engine/outcomes/measure";
import { guaranteed } from "../engine/result";
import type { ConceptSettings } from "../kits/language/schemas";
import { conceptsContract } from "./concepts/contract";
import { setContract } from "./set/contract";
import { setInGroup } from "./set/group";
import { spaceWalkingContract } from "./space-walking/contract";

const CONTRACTS = {
  concepts: conceptsContract,
  space_walking: spaceWalkingContract,
  set: setContract,
};

export type ActivityKey = keyof typeof CONTRACTS;

/** Every activity that can be assigned. */
export const ACTIVITIES: Readonly<Record<ActivityKey, ActivityContract>> = CONTRACTS;

const GROUP_PLAY: Readonly<Record<"set_group", GroupPlay>> = { set_group: setInGroup };

/** Whatever a play session can be of. */
export const RECORDED = { ...ACTIVITIES, ...GROUP_PLAY };

export type RecordedKey = keyof typeof RECORDED;
export const ACTIVITY_KEYS = Object.keys(ACTIVITIES) as [ActivityKey, ...ActivityKey[]];

export function findActivity(key: string): ActivityContract | undefined {
  return Object.hasOwn(ACTIVITIES, key) ? ACTIVITIES[key as ActivityKey] : undefined;
}

export const OUTCOMES: ReadonlyMap<string, Outcomes> = new Map(
  Object.entries(RECORDED).map(([key, { outcomes }]) => [key, outcomes]),
);

/** Throws for an activity that is not registered, so that its play is never silently left out. */
export const outcomesOf = ({ activity }: { readonly activity: string }) =>
  guaranteed(OUTCOMES.get(activity), `the activity ${activity}`);

type WithGoal<Measures> = {
  [Key in keyof Measures]: Measures[Key] extends { goal: object } ? Key : never;
}[keyof Measures];

/** The key of a measure on which a goal can be set. */
export type GoalMeasure = {
  [Key in ActivityKey]: WithGoal<(typeof CONTRACTS)[Key]["outcomes"]["measures"]>;
}[ActivityKey];

const MEASURES = new Map(
  [...OUTCOMES.values()].flatMap(({ measures }) => Object.entries(measures)),
);

export const GOAL_MEASURES = [...MEASURES].flatMap(([key, { goal }]) => (goal ? key : [])) as [
  GoalMeasure,
  ...GoalMeasure[],
];

interface OfMeasure {
  readonly measure: string;
}

export const measureOf = ({ measure }: OfMeasure): Measure =>
  guaranteed(MEASURES.get(measure), `the measure ${measure}`);

export const goalRulesOf = (goal: OfMeasure): GoalRules =>
  guaranteed(measureOf(goal).goal, `a goal for ${goal.measure}`);

export const reportingOf = (point: OfMeasure) =>
  guaranteed(measureOf(point).reporting, `a way to report ${point.measure}`);

/** The activities that are made of the language kit's templates. */
const LANGUAGE_ACTIVITIES = ACTIVITY_KEYS.flatMap((activity) => {
  const contract = CONTRACTS[activity];
  return "templates" in contract ? { activity, ...contract } : [];
});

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

import type { Activity, ActivityTypes, Criterion, ReleaseKind } from "@playpath/game-core";
import { concepts } from "@playpath/game-core/concepts";
import { defaultSettings } from "@playpath/game-core/language";
import type { GoalMeasure } from "@playpath/game-core/schemas";
import { DEFAULT_SET_SETTINGS, setTherapy } from "@playpath/game-core/set";
import { setLearner } from "@playpath/game-core/set/contract";
import { ABILITIES, conceptLearner } from "@playpath/game-core/simulation";
import { DEFAULT_WALK_SETTINGS, spaceWalking } from "@playpath/game-core/space-walking";
import { simulatedWalker } from "@playpath/game-core/space-walking/contract";
import { readContentFolder } from "../content/folder/content-folder";
import { defaultCriterion } from "../outcomes/goals/definition";
import { SHIPPED_CONTENT } from ".";

const { releases } = await readContentFolder(SHIPPED_CONTENT);
const find = (kind: ReleaseKind, key: string) =>
  releases.find((one) => one.kind === kind && one.key === key);

/** A game with its default goal, ready to be simulated. */
export function gameWithGoal<T extends ActivityTypes>(
  activity: Activity<T>,
  settings: T["settings"] & object,
  measure: GoalMeasure,
  changes: Partial<Criterion> = {},
) {
  const loaded = activity.loadContent({ settings, language: "en", find });
  if (!loaded.ok) throw new Error("The shipped content cannot play this game.");
  const goal = { measure, criterion: { ...defaultCriterion(measure, settings, null), ...changes } };
  return { activity, settings, content: loaded.value.content, goal };
}

/** The chance of a right first attempt on a level, or the share of a brisk walker's pace. */
type Skill = (level: number) => number;

const BRISK_STEP_MS = 60_000 / (42 / 0.8);

/** Each activity, with a learner of any skill. In each, 0.8 is just on the default target. */
export const GOAL_GAMES = {
  Discriminate: {
    ...gameWithGoal(
      concepts,
      defaultSettings("discrimination", ["milk", "dog"]),
      "word_comprehension",
    ),
    learnerOf: (skill: Skill) =>
      conceptLearner(({ level }) => ({ ...ABILITIES.mastered, rightAlone: skill(level) })),
  },
  SET: {
    ...gameWithGoal(setTherapy, { ...DEFAULT_SET_SETTINGS, startingRung: 3 }, "set_accuracy"),
    learnerOf: (skill: Skill) =>
      setLearner(({ level }) => ({
        reach: level + Math.log(skill(level) / (1 - skill(level))),
        weakAttribute: null,
        asksForHints: 0,
        thinkingMs: 2_000,
      })),
  },
  "Space Walking": {
    ...gameWithGoal(spaceWalking, DEFAULT_WALK_SETTINGS, "steps_per_round"),
    learnerOf: (skill: Skill) => simulatedWalker({ stepMs: BRISK_STEP_MS / skill(1), spread: 0.6 }),
  },
};

import type { AccessMethod, ResponseMode } from "@playpath/game-core";
import { concepts } from "@playpath/game-core/concepts";
import {
  defaultSettings,
  type LanguageGame,
  scoringOf,
  TEMPLATE_NAMES,
} from "@playpath/game-core/language";
import { MOVEMENT_INPUTS } from "@playpath/game-core/movement";
import { DEFAULT_SET_SETTINGS, type SetTherapy, setTherapy } from "@playpath/game-core/set";
import { SET_ABILITIES, setLearner } from "@playpath/game-core/set/contract";
import { conceptLearner } from "@playpath/game-core/simulation";
import {
  DEFAULT_WALK_SETTINGS,
  PROMOTION_PRESETS,
  type SpaceWalking,
  spaceWalking,
} from "@playpath/game-core/space-walking";
import { simulatedWalker } from "@playpath/game-core/space-walking/contract";
import { z } from "zod";
import { type Course, DAYS_OF_HISTORY } from "./history";

const share = z.number().min(0).max(1);
const settings = z.record(z.string(), z.unknown()).optional();

/** On their first day and on their last. */
const overTime = (value: z.ZodNumber) => z.tuple([value, value]);

const conceptPlay = z.strictObject({
  activity: z.literal("concepts"),
  targets: z.array(z.string()),
  games: z.array(z.enum(TEMPLATE_NAMES)),
  settings,
  /** Applied to their first assignment halfway through their history. */
  laterSettings: settings,
  /** The share of trials that they know. */
  knows: overTime(share),
  /** The shares of unknown trials on which they wait for a prompt, or let the time pass. */
  waits: share,
  silent: share,
  endsInDistress: z.boolean().optional(),
});

const walking = z.strictObject({
  activity: z.literal("space_walking"),
  input: z.enum(MOVEMENT_INPUTS).default("camera"),
  stepMs: overTime(z.number()),
  leftFactor: z.number().default(1),
  endsInNearFall: z.boolean().optional(),
});

const setPlay = z.strictObject({
  activity: z.literal("set"),
  /** The rung at which they are right half of the time. */
  reach: overTime(z.number()),
});

export const playsSchema = z.discriminatedUnion("activity", [conceptPlay, walking, setPlay]);
type Plays = z.infer<typeof playsSchema>;

/** The group that each activity's sample learners are put in. */
export const CLASSES = { concepts: "First words", space_walking: "Balance", set: "Reasoning" };

const HARDER_BY_LEVEL = 0.09;
const TRIALS_BEFORE_DISTRESS = 4;
const LAST_DAY = DAYS_OF_HISTORY - 1;

const MODE_OF: Record<AccessMethod, ResponseMode> = {
  direct: "touch",
  auto_scan: "switch",
  step_scan: "switch",
  dwell: "eye_gaze",
  aac: "aac",
  supporter: "pointing",
};

const onDay = (day: number, [first, last]: readonly [number, number]) =>
  first + ((last - first) * day) / LAST_DAY;

const conceptCourse = (
  plays: z.infer<typeof conceptPlay>,
  mode: ResponseMode,
): Course<LanguageGame> => ({
  rules: concepts,
  laterSettings: plays.laterSettings,
  plans: plays.games.map((template) => ({
    settings: { ...defaultSettings(template, plays.targets), ...plays.settings },
    daysPerWeek: scoringOf({ template }) === "probe" ? 1 : 5,
    onlyAtClinic: scoringOf({ template }) === "probe",
  })),
  learnerOn(day) {
    const knowledge = onDay(day, plays.knows);
    const play = conceptLearner(({ level, trial }) => {
      const knows = Math.max(0, knowledge - HARDER_BY_LEVEL * (level - 1) * (1 - knowledge));
      return {
        silent: (1 - knows) * plays.silent,
        waitsForPrompt: (1 - knows) * plays.waits,
        rightAlone: knows + (1 - knows) / (trial?.cards.length ?? 1),
        rightWithPrompt: 0.75,
      };
    }, mode);
    const upset = plays.endsInDistress && day === LAST_DAY;
    return (view, random) =>
      upset && scoringOf(view) !== "use" && view.trial && view.trialsDone >= TRIALS_BEFORE_DISTRESS
        ? { afterMs: 1_000, input: { type: "stop", reason: "distress" } }
        : play(view, random);
  },
});

const walkingCourse = (plays: z.infer<typeof walking>): Course<SpaceWalking> => ({
  rules: spaceWalking,
  plans: [
    {
      settings: {
        ...DEFAULT_WALK_SETTINGS,
        promotionSteps: [...PROMOTION_PRESETS.half],
        promotionRounds: 3,
        advice: "Sample advice: rest for today, and ring the clinic before playing again.",
      },
      daysPerWeek: 4,
    },
  ],
  learnerOn(day, random) {
    const nearFall = plays.endsInNearFall && day === LAST_DAY;
    const tires = random.next() < 0.12;
    return simulatedWalker({
      input: plays.input,
      stepMs: onDay(day, plays.stepMs) * (0.92 + 0.16 * random.next()),
      leftFactor: plays.leftFactor,
      spread: 0.25,
      losses: 0.03,
      ratingBefore: random.pick([0, 0, 0, 1] as const),
      ratingAfter: random.pick(day < LAST_DAY / 2 ? ([1, 1, 2] as const) : ([0, 1] as const)),
      after: nearFall || tires ? { steps: 9, comes: nearFall ? "near_fall" : "stop" } : undefined,
    });
  },
});

const setCourse = (plays: z.infer<typeof setPlay>, mode: ResponseMode): Course<SetTherapy> => ({
  rules: setTherapy,
  plans: [{ settings: DEFAULT_SET_SETTINGS, daysPerWeek: 3 }],
  learnerOn: (day) =>
    setLearner(() => ({ ...SET_ABILITIES.developing, reach: onDay(day, plays.reach) }), mode),
});

export function courseOf(plays: Plays, method: AccessMethod): Course {
  const mode = MODE_OF[method];
  switch (plays.activity) {
    case "concepts":
      return conceptCourse(plays, mode);
    case "space_walking":
      return walkingCourse(plays);
    case "set":
      return setCourse(plays, mode);
  }
}

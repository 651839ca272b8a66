import { findingIn, type readContentFolder, simulateGoal } from "@playpath/clinic";
import { defaultCriterion } from "@playpath/clinic/inputs";
import { describeProblem, MAX_SEED, openRandom, type RunStart } from "@playpath/game-core";
import {
  briefIn,
  type ConceptSettings,
  defaultSettings,
  discriminate,
  type LanguageGame,
} from "@playpath/game-core/language";
import { activityPlaying, conceptSettingsSchema } from "@playpath/game-core/schemas";
import {
  ABILITIES,
  conceptLearner,
  simulatedPlaySessionId,
  simulatePlay,
} from "@playpath/game-core/simulation";
import { CommandError } from "../base/errors";

/** Fixed, so that the same arguments give the same output. */
const STARTED_AT = "2026-01-01T09:00:00.000Z";

/** Longer than any simulated learner takes to answer. Without one, silence would never end. */
const RESPONSE_WINDOW_MS = 10_000;

export interface ConceptSimulation {
  readonly concept: string;
  readonly game: string;
  readonly seed: number;
  readonly trials: number;
  readonly fieldSize?: number;
  readonly language: string;
  readonly learner: keyof typeof ABILITIES;
}

type ContentFolder = Awaited<ReturnType<typeof readContentFolder>>;

const refusal = (...causes: string[]) => new CommandError(causes.join("; "));

function load(settings: ConceptSettings, language: string, { releases, problems }: ContentFolder) {
  const { rules } = activityPlaying(settings.template);
  const loaded = rules.loadContent({ settings, language, find: findingIn(releases) });
  if (!loaded.ok) throw refusal(...new Set(loaded.problem.map(describeProblem)), ...problems);
  return { rules, content: loaded.value.content };
}

/** The payloads of one play session's events. */
export function simulateConcepts(
  folder: ContentFolder,
  { concept, game, seed, trials, fieldSize, language, learner }: ConceptSimulation,
): Iterable<unknown> {
  const { releases, problems } = folder;
  const release = findingIn(releases)("concept", concept);
  if (!release) {
    const keys = releases.filter(({ kind }) => kind === "concept").map(({ key }) => key);
    throw refusal(`the concept ${concept} is not one of ${keys.join(", ")}`, ...problems);
  }
  const { games } = briefIn(release);
  const template = games.find(({ game_key }) => game_key === game)?.template;
  if (!template) {
    throw refusal(`the game ${game} is not one of ${games.map((g) => g.game_key).join(", ")}`);
  }

  const checked = conceptSettingsSchema.safeParse({
    ...defaultSettings(template, [concept]),
    fieldSize: fieldSize ?? null,
    responseWindowMs: RESPONSE_WINDOW_MS,
  });
  if (!checked.success) throw refusal(...checked.error.issues.map((issue) => issue.message));
  // A simulation may run longer than any sitting that a clinician could assign.
  const settings = { ...checked.data, trials };
  const { rules, content } = load(settings, language, folder);

  const start: RunStart<LanguageGame> = {
    id: simulatedPlaySessionId(seed),
    seed,
    settings,
    progress: rules.initialProgress,
    startedAt: STARTED_AT,
  };
  const ability = conceptLearner(() => ABILITIES[learner]);
  const events = simulatePlay(rules, start, content, ability);
  return Array.from(events, (event) => event.payload);
}

const SETTINGS = defaultSettings(discriminate.name, ["milk", "dog"]);
const MEASURE = "word_comprehension";

/** The first three are chances of a right first attempt. */
export interface GoalSimulation {
  readonly before: number;
  readonly after: number;
  readonly easier: number;
  readonly days: number;
  readonly runs: number;
  readonly seed: number;
}

/** How the default goal on Discriminate stands at the end of each run. */
export function* simulateGoals(
  folder: ContentFolder,
  { before, after, easier, days, runs, seed }: GoalSimulation,
): Iterable<unknown> {
  const { rules, content } = load(SETTINGS, "en", folder);
  const goal = { measure: MEASURE, criterion: defaultCriterion(MEASURE, SETTINGS, null) } as const;
  const learnerIn = (phase: string) =>
    conceptLearner(({ level }) => {
      const taught = level < goal.criterion.level ? easier : after;
      return { ...ABILITIES.mastered, rightAlone: phase === "baseline" ? before : taught };
    });

  const random = openRandom(seed);
  for (let run = 0; run < runs; run += 1) {
    const { mastered, flags, effect } = simulateGoal(
      { activity: rules, settings: SETTINGS, content, goal, learnerIn, days },
      Math.floor(random.next() * MAX_SEED),
    );
    yield {
      mastered,
      stalled: flags.includes("stalled"),
      improved: effect.sizes?.verdict === "improved",
      nap: effect.sizes?.nap ?? null,
    };
  }
}

import {
  describeProblem,
  type OpenRelease,
  type ReleaseKind,
  type Result,
  type RunStart,
} from "@playpath/game-core";
import { briefIn, defaultSettings, type LanguageGame } from "@playpath/game-core/language";
import { activityPlaying, conceptSettingsSchema } from "@playpath/game-core/schemas";
import {
  ABILITIES,
  conceptLearner,
  simulatedPlaySessionId,
  simulatePlay,
} from "@playpath/game-core/simulation";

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

export interface ContentFolder {
  readonly releases: readonly OpenRelease[];
  readonly problems: readonly string[];
}

export const finderOf =
  ({ releases }: ContentFolder) =>
  (kind: ReleaseKind, key: string) =>
    releases.find((release) => release.kind === kind && release.key === key);

/** The payloads of one play session's events, or why it cannot be played. */
export function simulateConcepts(
  folder: ContentFolder,
  { concept, game, seed, trials, fieldSize, language, learner }: ConceptSimulation,
): Result<Iterable<unknown>, string> {
  const refuse = (...causes: string[]) => ({ ok: false, problem: causes.join("; ") }) as const;
  const { releases, problems } = folder;
  const find = finderOf(folder);

  const release = find("concept", concept);
  if (!release) {
    const keys = releases.filter(({ kind }) => kind === "concept").map(({ key }) => key);
    return refuse(`the concept ${concept} is not one of ${keys.join(", ")}`, ...problems);
  }
  const { games } = briefIn(release);
  const template = games.find(({ game_key }) => game_key === game)?.template;
  if (!template) {
    return refuse(`the game ${game} is not one of ${games.map((g) => g.game_key).join(", ")}`);
  }

  const { rules } = activityPlaying(template);
  const checked = conceptSettingsSchema.safeParse({
    ...defaultSettings(template, [concept]),
    fieldSize: fieldSize ?? null,
    responseWindowMs: RESPONSE_WINDOW_MS,
  });
  if (!checked.success) return refuse(...checked.error.issues.map((issue) => issue.message));
  // A simulation may run longer than any sitting that a clinician could assign.
  const settings = { ...checked.data, trials };
  const loaded = rules.loadContent({ settings, language, find });
  if (!loaded.ok) return refuse(...new Set(loaded.problem.map(describeProblem)), ...problems);

  const start: RunStart<LanguageGame> = {
    id: simulatedPlaySessionId(seed),
    seed,
    settings,
    progress: rules.initialProgress,
    startedAt: STARTED_AT,
  };
  const ability = conceptLearner(() => ABILITIES[learner]);
  const events = simulatePlay(rules, start, loaded.value.content, ability);
  return { ok: true, value: Array.from(events, (event) => event.payload) };
}

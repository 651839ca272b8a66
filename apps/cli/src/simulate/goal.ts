import { simulateGoal } from "@playpath/clinic";
import { defaultCriterion } from "@playpath/clinic/inputs";
import { describeProblem, MAX_SEED, openRandom, type Result } from "@playpath/game-core";
import { defaultSettings, discriminate } from "@playpath/game-core/language";
import { ABILITIES, conceptLearner } from "@playpath/game-core/simulation";
import { type ContentFolder, finderOf } from "./concepts";
import { activityPlaying } from "@playpath/game-core/schemas";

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

/** How the default goal on Discriminate stands at the end of each run, or why it cannot be played. */
export function simulateGoals(
  folder: ContentFolder,
  { before, after, easier, days, runs, seed }: GoalSimulation,
): Result<Iterable<unknown>, string> {
  const { rules } = activityPlaying(SETTINGS.template);
  const loaded = rules.loadContent({
    settings: SETTINGS,
    language: "en",
    find: finderOf(folder),
  });
  if (!loaded.ok) {
    const causes = [...new Set(loaded.problem.map(describeProblem)), ...folder.problems];
    return { ok: false, problem: causes.join("; ") };
  }
  const { content } = loaded.value;
  const goal = { measure: MEASURE, criterion: defaultCriterion(MEASURE, SETTINGS, null) } as const;
  const learnerIn = (phase: string) =>
    conceptLearner(({ level }) => {
      const taught = level < goal.criterion.level ? easier : after;
      return { ...ABILITIES.mastered, rightAlone: phase === "baseline" ? before : taught };
    });

  function* results() {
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
  return { ok: true, value: results() };
}

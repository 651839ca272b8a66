import type { Played } from "../../../engine/outcomes/measure";
import { firstUnfit, type Observation } from "../../../engine/outcomes/observation";
import type { Condition } from "../answers";
import type { LanguageGame } from "../rules";
import type { Opportunities, Probe, TeachingBlock } from "../summary";
import type { TemplateName } from "../templates";

export interface TeachingCondition extends Condition {
  readonly template: TemplateName;
  readonly targets: readonly string[];
}

export type Taught = Observation<TeachingCondition, TeachingBlock>;
/** A picture that was showing when play stopped has no condition. */
export type Probed = Observation<Partial<Condition>, Probe>;
export type Used = Observation<object, Opportunities>;

function taught({ settings, summary }: Played<LanguageGame>): Taught[] {
  const { template } = settings;
  const targets = settings.targets.toSorted();
  return summary.teaching.map((block, index) => {
    const { level, fieldSize, ...way } = block.condition;
    const { firstAttempts: trials, exemplars, positions } = block;
    return {
      measure: way.task === "matching" ? "matching" : "word_comprehension",
      target: block.conceptKey,
      level,
      condition: { template, targets, ...block.condition },
      way: { targets, ...way },
      score: block.independent,
      base: trials,
      trials,
      chance: 1 / fieldSize,
      // The answer is then always the same concept, so it can be learned without the word.
      unfit: firstUnfit({ one_target: targets.length < 2 }),
      lastTrial: block.lastTrial,
      support: block.support,
      helped: block.prompted + block.rightOnRetry,
      latenciesMs: block.latenciesMs,
      input: way.inputMethod,
      choices: { fieldSize, exemplars, positions, sides: index === 0 ? summary.sides : null },
      detail: block,
    };
  });
}

const probed = ({ summary }: Played<LanguageGame>) =>
  summary.probes.map((probe): Probed => {
    const { conceptKey, assetKey, answer } = probe;
    return {
      measure: "first_exposure",
      target: conceptKey,
      level: answer?.condition.level ?? 1,
      condition: answer?.condition ?? {},
      way: {},
      score: answer?.outcome === "independent" ? 1 : 0,
      base: answer ? 1 : 0,
      trials: 1,
      chance: answer && 1 / answer.condition.fieldSize,
      novel: assetKey,
      detail: probe,
    };
  });

/** An act is an act in any mode, so aids set a whole play session apart and not single trials. */
function used({ settings, summary: { use } }: Played<LanguageGame>): Used[] {
  const way = {
    targets: settings.targets.toSorted(),
    instructionForm: settings.instructionForm,
    namedAloud: use.some(({ aids }) => aids.namedAloud),
    ownBoard: use.some(({ aids }) => aids.ownBoard),
  };
  return use.map((row) => ({
    measure: "communicative_acts",
    target: row.conceptKey,
    level: 1,
    condition: {},
    way,
    score: row.act !== "no_response" && row.promptLevel === "independent" ? row.count : 0,
    base: row.count,
    trials: row.count,
    chance: null,
    detail: row,
  }));
}

/** Teaching, Use and probes are measures apart, so that no figure can mix them. */
export const observe = (play: Played<LanguageGame>): Observation[] => [
  ...taught(play),
  ...used(play),
  ...probed(play),
];

import {
  CRITERION_LIMITS,
  type GoalRules,
  type Outcomes,
  USUAL_CRITERION,
} from "../../../engine/outcomes/measure";
import { firstUnfit } from "../../../engine/outcomes/observation";
import type { Condition } from "../answers";
import type { LanguageGame } from "../rules";
import type { ConceptSettings } from "../schemas";
import { levelsOf } from "../teaching";
import { scoringOf, teaches, templateOf, templatesScored } from "../templates";
import { evidenceIn } from "./evidence";
import { communicationReport, jsonLines, probeReport, teachingReport, trials } from "./exports";
import { observe, type Taught } from "./observe";
import { languageResults } from "./results";

/** What a teaching game asks of the learner, as it is set. */
export const taskOf = (settings: ConceptSettings): Condition["task"] =>
  templateOf(settings).asksBy === "picture" || settings.instructionForm === "picture"
    ? "matching"
    : "identifying";

const cardGoal = (task: Condition["task"], name: string): GoalRules<ConceptSettings, Taught> => ({
  name,
  isGiven: (settings) => teaches(settings) && taskOf(settings) === task,
  trialsIn: ({ trials }) => trials,
  criterion(settings, reached) {
    const fields = levelsOf(settings).map(({ fieldSize }) => fieldSize);
    const mostCards = Math.max(CRITERION_LIMITS.fieldSize.min, ...fields);
    const fieldSize = Math.min(USUAL_CRITERION.fieldSize, mostCards);
    const lowest = fields.findIndex((cards) => cards >= fieldSize) + 1;
    const trials = Math.min(USUAL_CRITERION.trials, settings.trials);
    return { trials, fieldSize, level: Math.max(1, lowest, reached ?? 1) };
  },
  obstacles(settings, criterion) {
    const { fieldSize = 0, roles = [] } = levelsOf(settings)[criterion.level - 1] ?? {};
    const found = [
      settings.targets.length < 2 && "one_target",
      fieldSize < criterion.fieldSize && "too_few_cards",
      roles.length < criterion.exemplars && "too_few_pictures",
    ] as const;
    return found.flatMap((obstacle) => obstacle || []);
  },
  read: ({ choices, condition }) =>
    choices ? { unfit: firstUnfit({ other_task: condition.task !== task }) } : null,
  // Understanding the word shows more than matching does, but not the other way round.
  isProbedBy: (probe: Condition) => probe.task !== "matching" || task === "matching",
});

const SHARE = { unit: "share", better: "higher" } as const;

export const languageOutcomes = {
  measures: {
    word_comprehension: {
      ...SHARE,
      reporting: teachingReport,
      goal: cardGoal("identifying", "Word comprehension: independent accuracy"),
    },
    matching: {
      ...SHARE,
      reporting: teachingReport,
      goal: cardGoal("matching", "Picture matching: independent accuracy"),
    },
    communicative_acts: {
      ...SHARE,
      reporting: communicationReport,
      goal: {
        name: "Unprompted communicative acts per opportunity",
        isGiven: (settings) => scoringOf(settings) === "use",
        trialsIn: ({ trials }) => trials,
        criterion: ({ trials }) => ({ trials, level: 1 }),
      },
    },
    /** It has no goal of its own: it is the evidence for another game's. */
    first_exposure: { ...SHARE, reporting: probeReport },
  },
  observe,
  trials,
  jsonLines,
  probes: templatesScored("probe"),
  evidence: evidenceIn,
  results: languageResults,
} satisfies Outcomes<LanguageGame>;

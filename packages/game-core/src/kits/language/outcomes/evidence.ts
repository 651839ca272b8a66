import { groupBy } from "../../../engine/lists";
import type { EvidenceScope } from "../../../engine/outcomes/measure";
import type { Condition } from "../answers";
import type { LanguageGame } from "../rules";
import { addTallies, type Probe } from "../summary";
import { scoringOf, TEMPLATE_NAMES, templateOf } from "../templates";
import { communicationIn } from "./exports";
import { distractorsIn, sideBias } from "./habits";
import {
  type Block,
  blocksIn,
  type LanguagePlay,
  latestAlike,
  MASTERY,
  masteryOf,
  offersChoice,
} from "./mastery";

/** A probe has no level of its own, so that is the one thing in which it may differ from teaching. */
const apartFromLevel = ({ level: _, ...rest }: Condition) => rest;

/** The first exposures that were answered, by concept and condition. */
function firstExposures(history: readonly LanguagePlay[]) {
  const answered = history.flatMap(({ mark, observations }) =>
    observations.flatMap(({ novel, repeat, detail }) => {
      if (novel === undefined || repeat) return [];
      const { conceptKey, answer } = detail as Probe;
      return answer ? { pilot: mark.pilot, conceptKey, ...answer } : [];
    }),
  );
  return groupBy(answered, ({ conceptKey, condition }) => ({
    conceptKey,
    condition: apartFromLevel(condition),
  })).map(({ key, items }) => ({
    ...key,
    trials: items.length,
    independent: items.filter(({ outcome }) => outcome === "independent").length,
    chance: 1 / key.condition.fieldSize,
    pilot: items.some(({ pilot }) => pilot),
  }));
}

type Probed = ReturnType<typeof firstExposures>[number];

/** Sets probes beside the concept's latest teaching that was like them, if any was. */
const probesAgainstTeaching = (probes: readonly Probed[], blocks: readonly Block[]) =>
  probes.map((probe) => {
    const facets = Object.entries(probe.condition) as [keyof Condition, unknown][];
    const taught = latestAlike(
      blocks
        .filter((block) => block.conceptKey === probe.conceptKey && offersChoice(block))
        .filter(({ assessment }) => !assessment)
        .filter(({ condition }) => facets.every(([name, value]) => condition[name] === value)),
    );
    const { firstAttempts: trials, independent } = addTallies(taught);
    const [first] = taught;
    return {
      ...probe,
      teaching: first
        ? {
            trials,
            independent,
            level: first.condition.level,
            template: first.play.settings.template,
          }
        : null,
    };
  });

const asksByPicture = (template: string) => templateOf({ template }).asksBy === "picture";

/** A picture to go by turns any game into matching. */
const gameOf = ({ condition, play }: Block) =>
  condition.task === "matching" ? TEMPLATE_NAMES.find(asksByPicture) : play.settings.template;

/** Where a word is asked for, the learner need only wait to hear it again. */
const matchesHeardWord = ({ condition, play }: Block) =>
  condition.namedAloud && !asksByPicture(play.settings.template);

function communicationOf(conceptKey: string, template: string, history: readonly LanguagePlay[]) {
  const rows = history
    .filter(({ settings }) => settings.template === template)
    .flatMap(({ summary, mark }) =>
      summary.use.filter((row) => row.conceptKey === conceptKey).map((row) => ({ mark, ...row })),
    );
  if (rows.length === 0) return null;
  const { opportunities, acts, unprompted } = communicationIn(rows);
  return { opportunities, acts, unprompted, pilot: rows.some(({ mark }) => mark.pilot) };
}

/** A cell for each game. It holds null, or no probes, where the concept is not assessed in it. */
function masteryRow(
  conceptKey: string,
  history: readonly LanguagePlay[],
  blocks: readonly Block[],
  probes: readonly Probed[],
) {
  const own = blocks.filter((one) => one.conceptKey === conceptKey && !matchesHeardWord(one));
  const cells = TEMPLATE_NAMES.map((template) => {
    const scoring = scoringOf({ template });
    switch (scoring) {
      case "teaching":
        return { template, scoring, of: masteryOf(own.filter((one) => gameOf(one) === template)) };
      case "use":
        return { template, scoring, of: communicationOf(conceptKey, template, history) };
      default: {
        const of = probes.filter(
          (one) => one.conceptKey === conceptKey && !one.condition.namedAloud,
        );
        return { template, scoring, of };
      }
    }
  });
  return { conceptKey, cells };
}

/** A concept's games are separate assignments, so choosing one of them only chooses its concepts. */
export function evidenceIn({ assigned, play, chosen, isRightToLeft }: EvidenceScope<LanguageGame>) {
  const conceptKeys = new Set(
    [...assigned, ...chosen.map(({ settings }) => settings)].flatMap(({ targets }) => targets),
  );
  const blocks = blocksIn(play);
  const probes = firstExposures(play).filter(({ conceptKey }) => conceptKeys.has(conceptKey));
  return {
    mastery: {
      rule: MASTERY,
      rows: [...conceptKeys].map((key) => masteryRow(key, play, blocks, probes)),
    },
    probes: probesAgainstTeaching(probes, blocks),
    sides: sideBias(chosen, isRightToLeft),
    distractors: distractorsIn(blocksIn(chosen)),
  };
}

export type LanguageEvidence = ReturnType<typeof evidenceIn>;

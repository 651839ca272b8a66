import { groupBy, sumOf } from "../../../engine/lists";
import type { EvidenceScope } from "../../../engine/outcomes/measure";
import { addCounts } from "../../../engine/outcomes/observation";
import type { Condition } from "../answers";
import type { LanguageGame } from "../rules";
import { addTallies, type Probe } from "../summary";
import { scoringOf, TEMPLATE_NAMES, templateOf } from "../templates";
import { communicationIn } from "./exports";
import {
  type Block,
  blocksIn,
  type LanguagePlay,
  latestAlike,
  MASTERY,
  masteryOf,
  offersChoice,
} from "./mastery";

/** A habit is named only on this many choices, for this share of them, and this far beyond chance. */
const HABIT = { choices: 10, share: 0.15, deviations: 2.6 } as const;

const ALTERNATION = { pairs: 15, share: 0.9 } as const;

/**
 * Only a wrong choice can part `chosen` from `target`, and by one at most. Without a habit it is as
 * likely to add as to take away, so the excess has a variance of at most `errors`.
 */
const isHabit = (excess: number, errors: number, choices: number) =>
  choices >= HABIT.choices &&
  excess >= HABIT.share * choices &&
  excess >= HABIT.deviations * Math.sqrt(errors);

/** Wrong first attempts. Any that were prompted only make the test stricter. */
const errorsIn = (blocks: readonly Pick<Block, "wrong">[]) => sumOf(blocks, ({ wrong }) => wrong);

/** Unprompted choices against the target's place, as on the screen: from its left. */
function sideBias(history: readonly LanguagePlay[], isRightToLeft: (language: string) => boolean) {
  // On their own board a learner presses a word's place there, whatever the place of its card.
  const blocks = blocksIn(history).filter(
    (block) => offersChoice(block) && !block.condition.ownBoard,
  );
  const layouts = groupBy(blocks, ({ condition, play }) => ({
    fieldSize: condition.fieldSize,
    inputMethod: condition.inputMethod,
    mirrored: isRightToLeft(play.language),
  })).map(({ key, items }) => {
    const positions = Array.from({ length: key.fieldSize }, (_, fromLeft) => {
      const index = key.mirrored ? key.fieldSize - 1 - fromLeft : fromLeft;
      const total = (name: "target" | "chosen") =>
        sumOf(items, (block) => block.positions[name][index] ?? 0);
      return { fromLeft, target: total("target"), chosen: total("chosen") };
    });
    const choices = sumOf(positions, ({ chosen }) => chosen);
    const favoured = positions
      .toSorted((a, b) => b.chosen - b.target - (a.chosen - a.target))
      .find(({ chosen, target }) => isHabit(chosen - target, errorsIn(items), choices));
    const pilot = items.some(({ play }) => play.mark.pilot);
    const tooFew = choices < HABIT.choices;
    return { ...key, positions, choices, tooFew, favoured: favoured ?? null, pilot };
  });
  return {
    layouts: layouts.filter(({ choices }) => choices > 0),
    alternation: alternationIn(history),
  };
}

/** With two cards only, since among more even a guess usually changes place. */
function alternationIn(history: readonly LanguagePlay[]) {
  const sides = history
    .filter(({ summary }) =>
      summary.teaching.every(({ condition }) => condition.fieldSize === 2 && !condition.ownBoard),
    )
    .map(({ summary }) => summary.sides);
  const total = (name: keyof (typeof sides)[number]) => sumOf(sides, (one) => one[name]);
  const [pairs, chosenMoved, targetMoved] = [
    total("pairs"),
    total("chosenMoved"),
    total("targetMoved"),
  ];
  const alternates =
    pairs >= ALTERNATION.pairs &&
    chosenMoved >= ALTERNATION.share * pairs &&
    chosenMoved > targetMoved;
  return { pairs, chosenMoved, targetMoved, alternates };
}

/** For each target, how often each other concept was on the table, and was chosen at first try. */
const distractorsIn = (blocks: readonly Block[]) =>
  groupBy(
    blocks.filter(offersChoice),
    ({ conceptKey, condition: { task, fieldSize, namedAloud, ownBoard, ownPhoto } }) => ({
      conceptKey,
      task,
      fieldSize,
      aids: { namedAloud, ownBoard, ownPhoto },
    }),
  ).map(({ key, items }) => {
    const chosen = new Map(Object.entries(addCounts(items.map(({ confusions }) => confusions))));
    return {
      ...key,
      pilot: items.some(({ play }) => play.mark.pilot),
      distractors: Object.entries(addCounts(items.map(({ offered }) => offered)))
        .map(([conceptKey, offered]) => ({
          conceptKey,
          offered,
          chosen: chosen.get(conceptKey) ?? 0,
        }))
        .toSorted((a, b) => b.chosen - a.chosen || a.offered - b.offered),
    };
  });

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

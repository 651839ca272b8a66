import { groupBy, sumOf } from "../../../engine/lists";
import { addCounts } from "../../../engine/outcomes/observation";
import { type Block, blocksIn, type LanguagePlay, offersChoice } from "./mastery";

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
export function sideBias(
  history: readonly LanguagePlay[],
  isRightToLeft: (language: string) => boolean,
) {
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
export const distractorsIn = (blocks: readonly Block[]) =>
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

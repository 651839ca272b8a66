import { groupBy } from "@playpath/game-core";
import { sumOf } from "./counts";
import { type Block, blocksIn, type ConceptPlay, offersChoice } from "./play";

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
export function sideBias(play: readonly ConceptPlay[], isMirrored: (play: ConceptPlay) => boolean) {
  // On their own board a learner presses a word's place there, whatever the place of its card.
  const blocks = blocksIn(play).filter((block) => offersChoice(block) && !block.condition.ownBoard);
  const layouts = groupBy(blocks, ({ condition, sitting }) => ({
    fieldSize: condition.fieldSize,
    inputMethod: condition.inputMethod,
    mirrored: isMirrored(sitting),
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
    const pilot = items.some(({ sitting }) => sitting.mark.pilot);
    const tooFew = choices < HABIT.choices;
    return { ...key, positions, choices, tooFew, favoured: favoured ?? null, pilot };
  });
  return {
    layouts: layouts.filter(({ choices }) => choices > 0),
    alternation: alternationIn(play),
  };
}

/** With two cards only, since among more even a guess usually changes place. */
function alternationIn(play: readonly ConceptPlay[]) {
  const sides = play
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

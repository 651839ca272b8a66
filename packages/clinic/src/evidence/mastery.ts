import { canonicalJson, groupBy } from "@playpath/game-core";
import { addTallies } from "@playpath/game-core/concepts";
import { type Block, likenessOf, offersChoice } from "./play";

export const MASTERY = { share: 0.8, days: 3, trials: 10, exemplars: 2, cards: 3 } as const;

/**
 * The blocks that are like the latest. Of the latest play session's conditions it takes the one
 * with most trials, since two lucky answers at a new level must not speak for the learner.
 */
export function latestAlike(blocks: readonly Block[]): Block[] {
  const latest = blocks
    .filter(({ sitting }) => sitting === blocks.at(-1)?.sitting)
    .toSorted((a, b) => a.firstAttempts - b.firstAttempts)
    .at(-1);
  const likeness = latest && canonicalJson(likenessOf(latest));
  return blocks.filter((block) => canonicalJson(likenessOf(block)) === likeness);
}

const latestDays = (alike: readonly Block[]) =>
  groupBy(alike, ({ sitting }) => sitting.day)
    .slice(-MASTERY.days)
    .map(({ items }) => items);

function reaches(blocks: readonly Block[]): boolean {
  const { independent, firstAttempts } = addTallies(blocks);
  return independent / firstAttempts >= MASTERY.share;
}

/** For blocks that are all alike, of which `first` is one. */
function standingOf(first: Block, alike: readonly Block[]) {
  if (!offersChoice(first)) return "errorless";
  const days = latestDays(alike);
  const blocks = days.flat();
  if (!days.every(reaches)) return "learning";
  const enough =
    days.length === MASTERY.days &&
    addTallies(blocks).firstAttempts >= MASTERY.trials &&
    new Set(blocks.flatMap(({ exemplars }) => exemplars)).size >= MASTERY.exemplars;
  if (!enough) return "tooEarly";
  if (first.sitting.settings.targets.length === 1) return "practice";
  if (first.condition.fieldSize < MASTERY.cards) return "twoCards";
  return blocks.some(({ sitting }) => sitting.company === "clinician") ? "mastered" : "unconfirmed";
}

/** How one concept stands in one teaching game, from its blocks in the order played. */
export function masteryOf(blocks: readonly Block[]) {
  const choices = blocks.filter(offersChoice);
  const alike = latestAlike(choices.length > 0 ? choices : blocks);
  const [first] = alike;
  if (!first) return null;
  const days = latestDays(alike);
  const { firstAttempts: trials, independent } = addTallies(days.flat());
  const standing = standingOf(first, alike);
  const masteredLevels = groupBy(choices, likenessOf).flatMap(({ key, items }) =>
    items[0] && standingOf(items[0], items) === "mastered" ? key.level : [],
  );
  return {
    standing,
    condition: likenessOf(first),
    days: days.length,
    trials,
    independent,
    chance: 1 / first.condition.fieldSize,
    pilot: days.flat().some(({ sitting }) => sitting.mark.pilot),
    /** The highest level mastered under other conditions. */
    earlierLevel:
      standing === "mastered" || masteredLevels.length === 0 ? null : Math.max(...masteredLevels),
  } as const;
}

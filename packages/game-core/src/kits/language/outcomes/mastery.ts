import { canonicalJson } from "../../../engine/canonical-json";
import { groupBy } from "../../../engine/lists";
import type { ObservedPlay } from "../../../engine/outcomes/measure";
import type { LanguageGame } from "../rules";
import { addTallies } from "../summary";

export type LanguagePlay = ObservedPlay<LanguageGame>;

/** Every concept's teaching under every condition, in the order played. */
export const blocksIn = (history: readonly LanguagePlay[]) =>
  history.flatMap((play) =>
    play.summary.teaching
      .toSorted((a, b) => a.lastTrial - b.lastTrial)
      .map((block) => ({ play, assessment: play.summary.assessment === true, ...block })),
  );

export type Block = ReturnType<typeof blocksIn>[number];

/** One card cannot be chosen wrongly, so such trials say nothing of accuracy or of habits. */
export const offersChoice = ({ condition }: Block) => condition.fieldSize > 1;

/** Blocks may be added up only where this is the same. */
const likenessOf = ({ condition, assessment, play: { settings } }: Block) => ({
  ...condition,
  assessment,
  template: settings.template,
  targets: settings.targets.toSorted(),
});

export const MASTERY = { share: 0.8, days: 3, trials: 10, exemplars: 2, cards: 3 } as const;

/**
 * The blocks that are like the latest. Of the latest play session's conditions it takes the one
 * with most trials, since two lucky answers at a new level must not speak for the learner.
 */
export function latestAlike(blocks: readonly Block[]): Block[] {
  const latest = blocks
    .filter(({ play }) => play === blocks.at(-1)?.play)
    .toSorted((a, b) => a.firstAttempts - b.firstAttempts)
    .at(-1);
  const likeness = latest && canonicalJson(likenessOf(latest));
  return blocks.filter((block) => canonicalJson(likenessOf(block)) === likeness);
}

/** The latest days on which the concept was played at all, whatever their conditions. */
const latestDays = (blocks: readonly Block[]) =>
  groupBy(blocks, ({ play }) => play.day)
    .slice(-MASTERY.days)
    .map(({ items }) => items);

function missesIn(blocks: readonly Block[]): number {
  const { firstAttempts, independent } = addTallies(blocks);
  return firstAttempts - independent;
}

/** As with a goal, misses count wherever they were made, and successes only in the play judged. */
function reaches(day: readonly Block[], judged: readonly Block[]): boolean {
  const { independent } = addTallies(day.filter((block) => judged.includes(block)));
  return independent > 0 && independent / (independent + missesIn(day)) >= MASTERY.share;
}

/** Under the conditions of `first`. Play on a higher level shows the same skill. */
function standingOf(first: Block, played: readonly Block[]) {
  if (!offersChoice(first)) return "errorless";
  const days = latestDays(played);
  const { level, fieldSize } = first.condition;
  const like = canonicalJson(likenessOf(first));
  const judged = days
    .flat()
    .filter(({ condition }) => condition.level >= level && condition.fieldSize >= fieldSize)
    .filter((block) => canonicalJson({ ...likenessOf(block), level, fieldSize }) === like);
  if (!days.every((day) => reaches(day, judged))) {
    // Days before these conditions began are too few under them, rather than poor.
    const since = days.slice(days.findIndex((day) => day.some((block) => judged.includes(block))));
    return since.every((day) => reaches(day, judged)) ? "tooEarly" : "learning";
  }
  const enough =
    days.length === MASTERY.days &&
    addTallies(judged).independent >= MASTERY.share * MASTERY.trials &&
    new Set(judged.flatMap(({ exemplars }) => exemplars)).size >= MASTERY.exemplars;
  if (!enough) return "tooEarly";
  if (first.play.settings.targets.length === 1) return "practice";
  if (fieldSize < MASTERY.cards) return "twoCards";
  return judged.some(({ play }) => play.company === "clinician") ? "mastered" : "unconfirmed";
}

/** How one concept stands in one teaching game, from its blocks in the order played. */
export function masteryOf(blocks: readonly Block[]) {
  const choices = blocks.filter(offersChoice);
  const played = choices.length > 0 ? choices : blocks;
  const alike = latestAlike(played);
  const [first] = alike;
  if (!first) return null;
  const days = latestDays(alike);
  const { firstAttempts: trials, independent } = addTallies(days.flat());
  const standing = standingOf(first, played);
  const masteredLevels = groupBy(choices, likenessOf).flatMap(({ key, items: [one], items }) => {
    const lastDay = items.at(-1)?.play.day ?? "";
    const untilThen = choices.filter(({ play }) => play.day <= lastDay);
    return one && standingOf(one, untilThen) === "mastered" ? key.level : [];
  });
  return {
    standing,
    condition: likenessOf(first),
    days: days.length,
    trials,
    independent,
    /** On those days, under other conditions. They count against it. */
    otherMisses: missesIn(
      latestDays(played)
        .flat()
        .filter((block) => !alike.includes(block)),
    ),
    chance: 1 / first.condition.fieldSize,
    pilot: days.flat().some(({ play }) => play.mark.pilot),
    /** The highest level mastered under other conditions. */
    earlierLevel:
      standing === "mastered" || masteredLevels.length === 0 ? null : Math.max(...masteredLevels),
  } as const;
}

/** Whether its figures are on target, even if something else keeps it from being called mastered. */
export const isLearned = (mastery: ReturnType<typeof masteryOf>) =>
  mastery !== null && !["errorless", "learning", "tooEarly"].includes(mastery.standing);

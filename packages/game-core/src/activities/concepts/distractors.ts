import type { Brief, Exemplar, Picture } from "./brief-schema";
import { type Briefs, briefOf, exemplarsIn } from "./briefs";

/** A concept that may stand beside a target, with the pictures that it may be shown in. */
export interface Candidate {
  readonly conceptKey: string;
  readonly pictures: readonly Picture[];
}

/** Concept keys in order of preference. Within a tier, the order is left to chance. */
export type Tiers = readonly (readonly string[])[];

/**
 * The assignment's other targets come first, so that no picture is always the answer. One from
 * the target's own category still waits until the level allows that.
 */
export function teachingTiers(
  briefs: Briefs,
  target: Brief,
  targets: readonly string[],
  sameCategory: boolean,
): Tiers {
  const { unrelated, same_category: related } = target.distractors;
  const isRelated = (key: string) =>
    related.includes(key) || briefOf(briefs, key).category === target.category;
  const clear = [targets.filter((key) => !isRelated(key)), unrelated];
  return sameCategory ? [targets.filter(isRelated), related, ...clear] : clear;
}

export const routineTiers = ({ distractors }: Brief, alternatives: readonly string[]): Tiers => [
  ...alternatives.map((key) => [key]),
  distractors.same_category,
  distractors.unrelated,
];

export const probeTiers = (briefs: Briefs, target: Brief): Tiers => [
  target.distractors.unrelated,
  Object.keys(briefs).sort(),
];

/**
 * A distractor is drawn in the same role as the target, so that having a background is no cue.
 * Beside an unfamiliar exemplar it is a foil, which teaching never shows either.
 */
export function candidatesBeside(
  briefs: Briefs,
  target: Brief,
  exemplar: Exemplar,
  conceptKeys: readonly string[],
): Candidate[] {
  const picturesOf = (brief: Brief): readonly Picture[] =>
    (exemplar.role === "unfamiliar" ? brief.foils : exemplarsIn(brief, [exemplar.role])).filter(
      (other) => !other.also_shows?.includes(target.concept_key),
    );

  return [...new Set(conceptKeys)]
    .filter((key) => key !== target.concept_key && !exemplar.also_shows.includes(key))
    .map((conceptKey) => ({ conceptKey, pictures: picturesOf(briefOf(briefs, conceptKey)) }))
    .filter(({ pictures }) => pictures.length > 0);
}

import { concepts } from "@playpath/game-core/concepts";
import type { FiguredPlay } from "../../play/counted";
import { sittingOf } from "../results/concepts/sitting";

/** A play session, with the learner's own day on which it began. */
export type DatedPlay = FiguredPlay & { readonly day: string };

export const conceptPlayIn = (play: readonly DatedPlay[]) =>
  play
    .filter(({ activity }) => activity === concepts.key)
    .map((one) => ({
      ...sittingOf(one),
      day: one.day,
      company: one.company,
      language: one.language,
    }));

export type ConceptPlay = ReturnType<typeof conceptPlayIn>[number];

/** Every concept's teaching under every condition, in the order played. */
export const blocksIn = (play: readonly ConceptPlay[]) =>
  play.flatMap((sitting) =>
    sitting.summary.teaching
      .toSorted((a, b) => a.lastTrial - b.lastTrial)
      .map((block) => ({ ...block, sitting, assessment: sitting.summary.assessment === true })),
  );

export type Block = ReturnType<typeof blocksIn>[number];

/** One card cannot be chosen wrongly, so such trials say nothing of accuracy or of habits. */
export const offersChoice = ({ condition }: Block) => condition.fieldSize > 1;

/** Blocks may be added up only where this is the same. */
export const likenessOf = ({ condition, assessment, sitting: { settings } }: Block) => ({
  ...condition,
  assessment,
  template: settings.template,
  targets: settings.targets.toSorted(),
});

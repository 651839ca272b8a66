import { groupBy } from "@playpath/game-core";
import { addTallies, type Condition } from "@playpath/game-core/language";
import { probeExposures } from "../results/concepts/probes";
import { latestAlike } from "./mastery";
import { type Block, type ConceptPlay, offersChoice } from "./play";

/** A probe has no level of its own, so that is the one thing in which it may differ from teaching. */
const apartFromLevel = ({ level: _, ...rest }: Condition) => rest;

/**
 * The answered first exposures in `counted`, by concept and condition. `ever` is all of the
 * learner's play, since a picture seen at any time, even in play that does not count, is familiar.
 */
export function firstExposures(ever: readonly ConceptPlay[], counted: readonly ConceptPlay[]) {
  const ids = new Set(counted.map(({ mark }) => mark.playSessionId));
  const answered = probeExposures(ever).flatMap(
    ({ sitting: { mark }, conceptKey, firstExposure, answer }) =>
      firstExposure && answer && ids.has(mark.playSessionId)
        ? { ...mark, conceptKey, ...answer }
        : [],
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

export type Probed = ReturnType<typeof firstExposures>[number];

/** Sets probes beside the concept's latest teaching that was like them, if any was. */
export const probesAgainstTeaching = (probes: readonly Probed[], blocks: readonly Block[]) =>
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
            template: first.sitting.settings.template,
          }
        : null,
    };
  });

import { byPoint, figureOf, groupBy } from "@playpath/game-core";
import { reportingOf } from "@playpath/game-core/schemas";
import { type FiguredPlay, markOf } from "../../play/counted";
import { type FirstShown, isAssessment, observationsOf, poolOf } from "../../play/observations";

/**
 * One assignment's play, which is given in start order, as a series for each measure and condition.
 * Only points that agree on every condition are pooled or compared.
 */
export function seriesIn(history: readonly FiguredPlay[], firstShown: FirstShown) {
  let taught = 0;
  const placed = history
    .flatMap((play) => byPoint(observationsOf(play, firstShown)).map((alike) => ({ play, alike })))
    .map(({ play, alike }, position) => {
      const assessment = isAssessment(play);
      if (!assessment) taught += 1;
      // A baseline is never pooled with a later maintenance.
      const taughtBefore = assessment ? taught : null;
      const { measure, condition, activeMs, round } = poolOf(alike);
      const point = { position, activeMs, round, ...markOf(play), ...figureOf(alike) };
      return { likeness: { measure, condition, assessment, taughtBefore }, alike, point };
    });
  return groupBy(placed, ({ likeness }) => likeness).map(({ key, items }) => ({
    form: reportingOf(key).form,
    assessment: key.assessment,
    /** Each with its `position` among all of the assignment's points. */
    points: items.map(({ point }) => point),
    ...poolOf(items.flatMap(({ alike }) => alike)),
  }));
}

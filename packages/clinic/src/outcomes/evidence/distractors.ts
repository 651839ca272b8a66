import { groupBy } from "@playpath/game-core";
import { ATTRIBUTES, addSetTallies, setTherapy } from "@playpath/game-core/set";
import { blocksOf } from "../results/set/points";
import { addCounts } from "./counts";
import { type Block, type DatedPlay, offersChoice } from "./play";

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
      pilot: items.some(({ sitting }) => sitting.mark.pilot),
      distractors: Object.entries(addCounts(items.map(({ offered }) => offered)))
        .map(([conceptKey, offered]) => ({
          conceptKey,
          offered,
          chosen: chosen.get(conceptKey) ?? 0,
        }))
        .toSorted((a, b) => b.chosen - a.chosen || a.offered - b.offered),
    };
  });

/** SET's counterpart: at each rung, which attribute the wrong claims broke. */
export const attributeErrorsIn = (play: readonly DatedPlay[]) =>
  groupBy(
    play
      .filter(({ activity }) => activity === setTherapy.key)
      .flatMap((one) => blocksOf(one).map((block) => ({ ...block, pilot: one.pilot }))),
    ({ condition }) => condition.rung,
  )
    .map(({ key: rung, items }) => {
      const { errors } = addSetTallies(items);
      const all = ATTRIBUTES.map((attribute) => ({ attribute, ...errors[attribute] }));
      const pilot = items.some((block) => block.pilot);
      return { rung, pilot, attributes: all.filter(({ possible }) => possible > 0) };
    })
    .filter(({ attributes }) => attributes.length > 0)
    .toSorted((a, b) => b.rung - a.rung);

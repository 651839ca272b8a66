import { type Company, groupBy } from "@playpath/game-core";
import { concepts } from "@playpath/game-core/concepts";
import { addTallies } from "@playpath/game-core/language";
import { setTherapy } from "@playpath/game-core/set";
import { medianMs, spaceWalking } from "@playpath/game-core/space-walking";
import { markOf } from "../../play/counted";
import { blocksOf } from "../results/set/points";
import { describeRound, summaryOf } from "../results/space-walking/rounds";
import { addCounts } from "./counts";
import { blocksIn, conceptPlayIn, type DatedPlay, likenessOf } from "./play";

const latencyOf = (timesMs: readonly number[]) => ({
  timed: timesMs.length,
  medianMs: medianMs({ timesMs }),
});

const conceptPoints = (play: DatedPlay) =>
  groupBy(blocksIn(conceptPlayIn([play])), likenessOf).map(({ key: condition, items }) => {
    const { firstAttempts, independent } = addTallies(items);
    return {
      activity: "concepts" as const,
      level: condition.level,
      condition,
      trials: firstAttempts,
      accuracy: { independent, expected: firstAttempts / condition.fieldSize },
      support: addCounts(items.map(({ support }) => support)),
      ...latencyOf(items.flatMap(({ latenciesMs }) => latenciesMs)),
    };
  });

const setPoints = (play: DatedPlay) =>
  blocksOf(play).map((block) => ({
    activity: "set" as const,
    level: block.condition.rung,
    condition: block.condition,
    trials: block.firstAttempts,
    accuracy: { independent: block.independent, expected: block.expectedByChance },
    support: addCounts([{ independent: block.independent, hinted: block.hinted }]),
    ...latencyOf(block.latenciesMs),
  }));

function walkPoint(play: DatedPlay) {
  const { condition, steps, clockMs } = describeRound(play);
  const timesMs = Object.values(summaryOf(play).steps).flatMap((moves) => moves.timesMs);
  return {
    activity: "space_walking" as const,
    level: condition.level,
    condition,
    trials: steps,
    clockMs,
    accuracy: null,
    support: null,
    // A summary does not say which input timed which step.
    ...latencyOf(condition.inputs.length > 1 ? [] : timesMs),
  };
}

function figuresOf(play: DatedPlay) {
  if (play.activity === concepts.key) return conceptPoints(play);
  if (play.activity === setTherapy.key) return setPoints(play);
  return play.activity === spaceWalking.key ? [walkPoint(play)] : [];
}

/**
 * A point for each condition that a play session was played under. Use and probes have none.
 * `support` counts trials by the help with which they came right, and `expected` is how many
 * guessing would have got right.
 */
export const pointsIn = (play: readonly DatedPlay[]) =>
  play.flatMap((one) =>
    figuresOf(one)
      .map((figures) => ({
        ...markOf(one),
        assignmentId: one.assignmentId,
        company: one.company as Company,
        ...figures,
      }))
      .filter(({ trials }) => trials > 0),
  );

export type Point = ReturnType<typeof pointsIn>[number];

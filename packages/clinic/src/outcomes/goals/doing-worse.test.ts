import { concepts } from "@playpath/game-core/concepts";
import { defaultSettings } from "@playpath/game-core/language";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { GOAL_GAMES, gameWithGoal } from "../../testing/goal-games";
import { isMastered } from "./definition";
import { foldGoal } from "./fold";
import { isMet, levelsIn } from "./points";
import { measuredPlay } from "./record";
import { simulateGoal } from "./simulate";

const SITTINGS = 10;
const HOUR_MS = 3_600_000;

const replaced = (events, event, ...others) =>
  events.flatMap((one) => (one === event ? others : one));

/** An activity's ways of doing worse. `pick` takes one of a list. */
function answering(isRight, wrongOf) {
  const change = (how) => (events, pick) => {
    const right = pick(events.filter(isRight));
    return right ? how(events, right) : events;
  };
  return {
    "turning a right answer wrong": change((events, right) =>
      replaced(events, right, wrongOf(right)),
    ),
    "adding a wrong answer": change((events, right) => [
      ...events.slice(0, -1),
      wrongOf(right, 999),
      events.at(-1),
    ]),
  };
}

const WITH_CARDS = answering(
  ({ kind, payload }) => kind === "trial" && payload.attempt === 1 && payload.correct,
  ({ payload, detail, ...event }, trial = detail.trial) => ({
    ...event,
    payload: {
      ...payload,
      correct: false,
      raw_response: payload.choice_asset_keys.find((key) => key !== payload.raw_response),
    },
    detail: { ...detail, trial },
  }),
);

const WITH_SETS = answering(
  ({ kind, payload }) => kind === "claim" && payload.attempt === 1 && payload.correct,
  ({ payload, ...event }, board = payload.board) => ({
    ...event,
    payload: { ...payload, board, correct: false, broken: ["shape"] },
  }),
);

/** A wrong step is never recorded, so it shows as a step that is missing. */
const ON_FOOT = {
  "missing a step": (events, pick) =>
    replaced(events, pick(events.filter(({ kind }) => kind === "step"))),
  "giving up half-way": (events) =>
    events.flatMap(({ kind, payload, ...event }) => {
      if (kind === "step" && payload.clockMs > 30_000) return [];
      const ending = {
        round: { finished: false, clockMs: 30_000 },
        stop: { stopReason: "learner_stop" },
      };
      return { ...event, kind, payload: { ...payload, ...ending[kind] } };
    }),
};

const { Discriminate, SET, "Space Walking": walking } = GOAL_GAMES;
const variant = (game, measure, settings, criterion) => ({
  ...game,
  ...gameWithGoal(game.activity, { ...game.settings, ...settings }, measure, criterion),
});
const twoCards = gameWithGoal(
  concepts,
  defaultSettings("single_choice", ["milk", "dog"]),
  "word_comprehension",
  { level: 2, target: 0.6 },
);

const GAMES = [
  [
    "Discriminate",
    variant(Discriminate, "word_comprehension", { trials: 9 }, { trials: 10, days: 2 }),
    WITH_CARDS,
  ],
  ["Find", { ...Discriminate, ...twoCards }, WITH_CARDS],
  [
    "SET's accuracy",
    variant(SET, "set_accuracy", { startingRung: 2 }, { level: 3, target: 0.7, days: 2 }),
    WITH_SETS,
  ],
  [
    "SET's pace",
    variant(SET, "sets_per_minute", { startingRung: 2 }, { level: 3, target: 12, days: 2 }),
    WITH_SETS,
  ],
  ["steps a round", variant(walking, "steps_per_round", {}, { days: 2 }), ON_FOOT],
  [
    "steps a minute",
    variant(walking, "steps_per_minute", { promotionSteps: [43, 84, 126] }, { level: 2, days: 2 }),
    ON_FOOT,
  ],
];

describe.each(GAMES)("in %s", (_, game, ways) => {
  const { activity, goal } = game;
  // Near enough to the target that single answers decide days, and unsure enough that levels move.
  const learnerIn = () => game.learnerOf(() => 0.8);
  const courses = Array.from(
    { length: 8 },
    (_, seed) => simulateGoal({ ...game, learnerIn, days: SITTINGS }, seed).played,
  );

  /** The sessions are laid out one or two to a day. */
  function judge(played, hoursApart) {
    const sessions = played.flatMap(({ events, ...play }, index) => {
      const startedAt = new Date(index * hoursApart * HOUR_MS);
      return measuredPlay(goal, { ...play, startedAt, summary: activity.summarise(events) }, "UTC");
    });
    const { targets = [] } = game.settings;
    const { since, changes } = foldGoal(goal, {
      setAt: 0,
      sessions,
      probes: [],
      decisions: [],
      earlier: [],
      targets,
    });
    return { since, masteredAt: changes.find(({ to }) => isMastered(to))?.at ?? Infinity };
  }

  it("the play has days on both sides of the target, mastery, and levels that move within a day", () => {
    const judged = courses.map((played) => judge(played, 12));
    const days = judged.flatMap(({ since }) => since);
    expect(new Set(days.map(isMet))).toEqual(new Set([true, false]));
    expect(judged.some(({ masteredAt }) => masteredAt < Infinity)).toBe(true);
    const canMove = goal.criterion.level > 1;
    expect(days.some((day) => new Set(levelsIn(day)).size > 1)).toBe(canMove);
  });

  it.each(Object.entries(ways))("%s never improves a day or brings mastery sooner", (_, worsen) => {
    const choices = fc.array(fc.tuple(fc.nat(SITTINGS - 1), fc.nat()), {
      minLength: 1,
      maxLength: 4,
    });
    const property = fc.property(
      fc.constantFrom(...courses),
      fc.constantFrom(12, 24),
      choices,
      (played, hoursApart, slips) => {
        const worse = [...played];
        for (const [sitting, answer] of slips) {
          const at = goal.criterion.baselineSessions + sitting;
          worse[at] = {
            ...worse[at],
            events: worsen(worse[at].events, (list) => list[answer % list.length]),
          };
        }
        const [before, after] = [judge(played, hoursApart), judge(worse, hoursApart)];
        expect(after.masteredAt).toBeGreaterThanOrEqual(before.masteredAt);
        expect(after.since).toHaveLength(before.since.length);
        for (const [index, day] of after.since.entries()) {
          expect(day.value).toBeLessThanOrEqual(before.since[index].value + 1e-9);
          expect(isMet(day) && !isMet(before.since[index])).toBe(false);
        }
      },
    );
    fc.assert(property, { seed: 1, numRuns: 60 });
  });
});

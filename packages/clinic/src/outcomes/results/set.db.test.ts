import { ATTRIBUTES, faceOf } from "@playpath/game-core/cards";
import { DEFAULT_SET_SETTINGS, setTherapy } from "@playpath/game-core/set";
import { SET_ABILITIES, setLearner } from "@playpath/game-core/set/contract";
import { afterAll, describe, expect, it } from "vitest";
import { assign, chooseLevel, reviseAssignment } from "../../programs/assignments";
import { readProgram } from "../../programs/program";
import { excludePlaySession } from "../../recording/play-sessions";
import { firstResults, openTestWorld, planFor } from "../../testing";
import { readPlaySessionResults } from "./play-session";

const world = await openTestWorld();
afterAll(world.close);
const { clinician } = await world.addClinic();

async function enrol(changes = {}) {
  const learner = await world.enrol(clinician);
  const { learnerId } = learner;
  let settings = { ...DEFAULT_SET_SETTINGS, ...changes };
  const added = await world.addActivity(clinician, learner, setTherapy, settings);
  const { assignmentId } = added;
  return {
    assignmentId,
    results: () => firstResults(clinician, learnerId, "set"),
    play(ability, { mode, ...sitting } = {}) {
      world.clock.now += 3_600_000;
      return added.playAndUpload(
        setLearner(() => SET_ABILITIES[ability], mode),
        sitting,
      );
    },
    async revise(more) {
      settings = { ...settings, ...more };
      const { revision } = (await readProgram(clinician, learnerId)).at(-1);
      const plan = { ...planFor(), settings };
      await reviseAssignment(clinician, { assignmentId, revision, plan, acknowledgePilot: true });
    },
  };
}

const breaks = (cards, attribute) =>
  new Set(cards.map((card) => faceOf(card)[attribute])).size === 2;
const isRight = (cards) => !ATTRIBUTES.some((attribute) => breaks(cards, attribute));
const cardsOf = ({ given, cards, slots }) => [...given, ...slots.map((slot) => cards[slot])];
const sum = (amounts) => amounts.reduce((a, b) => a + b, 0);

function everyClaim({ given, cards }) {
  if (given.length === 3) return [given];
  return cards.flatMap((card, slot) =>
    everyClaim({ given: [...given, card], cards: cards.slice(slot + 1) }),
  );
}

/** Judges the cards afresh, and trusts none of the scores that the events carry. */
function recount(events) {
  const searches = events.map(({ payload }) => payload);
  const claims = events.filter(({ kind }) => kind === "claim").map(({ payload }) => payload);
  const boards = [...new Set(searches.map(({ board }) => board))];
  const firsts = boards.map((board) => searches.find((search) => search.board === board));
  const found = claims.filter((claim) => isRight(cardsOf(claim)));
  const wrong = claims.filter((claim) => !found.includes(claim));
  const atOnce = found.filter((claim) => firsts.includes(claim));
  const independent = atOnce.filter(({ hints }) => hints === 0).length;
  const hintsUsed = sum(boards.map((n) => searches.findLast(({ board }) => board === n).hints));
  const chances = firsts.map(everyClaim).map((all) => all.filter(isRight).length / all.length);
  const errorsIn = (attribute) => ({
    broken: wrong.filter((claim) => breaks(cardsOf(claim), attribute)).length,
    possible: wrong.filter((claim) => everyClaim(claim).some((c) => breaks(c, attribute))).length,
  });
  const minutes = sum(searches.map(({ latencyMs }) => latencyMs)) / 60_000;
  return {
    firstAttempts: boards.length,
    independent,
    hinted: atOnce.length - independent,
    wrong: wrong.filter((claim) => firsts.includes(claim)).length,
    unanswered: firsts.filter((first) => !claims.includes(first)).length,
    setsFound: found.length,
    opponentSets: searches.length - claims.length,
    hintsUsed,
    hintsPerBoard: hintsUsed / boards.length,
    independentAccuracy: independent / boards.length,
    chance: expect.closeTo(sum(chances) / boards.length, 9),
    setsPerMinute: expect.closeTo(found.length / minutes, 9),
    errors: Object.fromEntries(ATTRIBUTES.map((attribute) => [attribute, errorsIn(attribute)])),
  };
}

describe("SET's figures", () => {
  it("agree with a count of the raw events", async () => {
    const learner = await enrol({ startingRung: 4, sets: 40, opponent: "medium" });
    for (const seed of [1, 2]) {
      const { playSession, events } = await learner.play("developing", { seed });
      const claims = events.filter(({ kind }) => kind.endsWith("claim"));
      const points = (await learner.results()).points.filter(
        ({ playSessionId }) => playSessionId === playSession.id,
      );
      expect(sum(points.map(({ trials }) => trials))).toBe(40);
      for (const point of points) {
        const onRung = claims.filter(({ payload }) => payload.rung === point.condition.rung);
        expect(point.totals).toMatchObject(recount(onRung));
      }
      expect(points.at(-1).condition.rung).toBe(claims.at(-1).payload.rung);

      const found = await readPlaySessionResults(clinician, playSession.id);
      expect(points).toMatchObject(found.points);
      expect(points).toMatchObject(found.own.conditions);
      expect(found.own.entries.map(({ payload }) => payload)).toEqual(
        events.slice(0, -1).map(({ payload }) => payload),
      );
    }
    const { points } = await learner.results();
    for (const outcome of ["independent", "hinted", "wrong", "unanswered"]) {
      expect(sum(points.map((point) => point.totals[outcome])), outcome).toBeGreaterThan(0);
    }
  });

  it("begin a phase wherever a condition changes", async () => {
    const learner = await enrol({ adapts: false, sets: 2 });
    await learner.play("fluent");
    await learner.play("fluent");
    for (const change of [
      { opponent: "easy" },
      { pace: 3 },
      { hints: "off" },
      { timeLimitMs: 600_000 },
      { penalty: "point" },
      { sets: 3 },
    ]) {
      await learner.revise(change);
      await learner.play("fluent");
    }
    await chooseLevel(clinician, learner.assignmentId, 3);
    await learner.play("fluent", { mode: "switch" });
    expect((await learner.results()).points.map(({ changes }) => changes.join())).toEqual([
      ...["", "", "opponent", "opponent", "hints", "timeLimitMs", "penalty", ""],
      "rung,inputMethod",
    ]);
  });

  it("give the reason for every change of rung", async () => {
    const learner = await enrol({ sets: 6 });
    const { playSession } = await learner.play("fluent");
    world.clock.now += 60_000;
    await chooseLevel(clinician, learner.assignmentId, 8, "Plays at home");
    await learner.play("struggling");
    expect(await learner.results()).toMatchObject({
      level: 7,
      levelChanges: [
        { cause: "mastered", from: 1, to: 2, play: { playSessionId: playSession.id } },
        { cause: "clinician", from: 2, to: 8, by: "Test Staff", reason: "Plays at home" },
        { cause: "struggling", from: 8, to: 7 },
      ],
    });
  });

  it("take nothing from play that is excluded, or was just trying it", async () => {
    const learner = await enrol();
    await learner.play("fluent", { justTrying: true });
    const { playSession } = await learner.play("fluent");
    expect((await learner.results()).level).toBeGreaterThan(1);

    await excludePlaySession(clinician, { playSessionId: playSession.id, reason: "A sibling" });
    const { adherence, ...results } = await learner.results();
    expect(results).toMatchObject({ level: 1, played: false, points: [], levelChanges: [] });
    const days = adherence.weeks.flatMap((week) => week.days);
    expect(sum(days.map(({ completed, abandoned }) => completed + abandoned))).toBe(0);
  });
});

it("is assigned only as a pilot, since nobody has signed off its rules", async () => {
  const { learnerId } = await world.enrol(clinician);
  const plans = [{ ...planFor(), settings: DEFAULT_SET_SETTINGS }];
  await expect(
    assign(clinician, { learnerId, activity: "set", plans, acknowledgePilot: false }),
  ).rejects.toThrow("pilot");
});

import { describe, expect, it } from "vitest";
import { calendarDay } from "../engine/play/calendar-day";
import { findSets } from "../kits/cards/board";
import { TestMatch } from "../kits/cards/testing/matches";
import { DAILY_VERSION, dailySetup } from "./daily";
import { CAMPAIGN, DEFAULT_MATCH_OPTIONS, setupFor, stageAt, starsFor } from "./modes";
import { LESSONS, stepTutorial, TUTORIAL_START, viewTutorial } from "./tutorial";

function begin(mode, options = {}, seed = 1) {
  const setup = setupFor(mode, { ...DEFAULT_MATCH_OPTIONS, ...options }, seed);
  return new TestMatch(setup.rules, setup);
}

it("Practice has no opponent, penalty, clock or end to its hints", () => {
  const match = begin({ kind: "practice" }, { penalty: "point", timeLimitMs: 1, hintLimit: 0 });
  expect(match.view()).toMatchObject({
    players: [{ hintsLeft: null }],
    rules: { penalty: "none" },
  });
  expect(match.playOut(60_000).reason).toBe("no_sets_left");
});

it("a match against the computer can be won or lost", () => {
  const winners = (ms) => begin({ kind: "versus", tier: "hard" }).playOut(ms).winners;
  expect([winners(2_000), winners(30_000)]).toEqual([[0], [1]]);
});

it("Pass & Play seats 2 to 8", () => {
  const seat = (players) => begin({ kind: "pass_and_play", players, claiming: "turns" });
  expect(seat(8).view().players).toHaveLength(8);
  for (const players of [1, 9]) expect(() => seat(players)).toThrow("2 to 8 players");
});

describe("the campaign", () => {
  it("has 24 different stages, with every kind of goal", () => {
    const plans = CAMPAIGN.map(({ rules, opponents }) => JSON.stringify([rules, opponents]));
    expect([new Set(plans).size, new Set(CAMPAIGN.map(({ goal }) => goal)).size]).toEqual([24, 4]);
    expect(() => stageAt(25)).toThrow("stages 1 to 24");
  });

  it.each(CAMPAIGN)("lets stage $number be completed on any deal", (stage) => {
    for (let seed = 0; seed < 8; seed++) {
      const match = begin({ kind: "campaign", stage: stage.number }, {}, seed);
      expect(starsFor(stage, match.playOut(2_500))).toBe(3);
    }
  });

  it("asks for more speed as it goes, unless the pace is slowed", () => {
    const cleared = (thinkingMs, pace = 1) =>
      CAMPAIGN.findIndex((stage) => {
        const match = begin({ kind: "campaign", stage: stage.number }, { pace });
        return starsFor(stage, match.playOut(thinkingMs)) === 0;
      });
    const reached = [60_000, 19_000, 11_000, 5_900].map((ms) => cleared(ms));
    expect(reached).toEqual([...new Set(reached)].sort((a, b) => a - b));
    expect(cleared(19_000, 8)).toBe(-1);
  });

  it("takes a star for a hint and one for a wrong claim", () => {
    const match = begin({ kind: "campaign", stage: 1 });
    match.waitForDeadline();
    match.send({ type: "hint", player: 0 });
    match.select(match.notASet());
    expect(starsFor(stageAt(1), match.playOut())).toBe(1);
  });
});

describe("the Daily Challenge", () => {
  /** When a date's challenge changes, raise the version and add a line. */
  const GOLDEN = {
    1: "66,8,59,24,51,36,33,50,52,17,19,30 target_reached 20400 43,80,67,64,60,41,61,50,78,15,11,42",
  };

  it("is as this version has always dealt it, whatever the seed and options", () => {
    const mode = { kind: "daily", date: "2027-03-28" };
    const [one, other] = [begin(mode), begin(mode, { boardSize: 9, pace: 3 }, 99)];
    expect(other.state).toEqual(one.state);
    const first = one.view().board;
    const { reason, durationMs } = one.playOut(1_000);
    expect(`${first} ${reason} ${durationMs} ${one.view().board}`).toBe(GOLDEN[DAILY_VERSION]);
  });

  it("changes at local midnight and at no other time, though the clocks change", () => {
    const seedAt = (instant) => dailySetup(calendarDay(instant, "Europe/London")).seed;
    const day = ["2027-03-28T00:00Z", "2027-03-28T01:30Z", "2027-03-28T22:59Z"].map(seedAt);
    expect(new Set(day).size).toBe(1);
    expect(seedAt("2027-03-28T23:00Z")).not.toBe(day[0]);
  });

  it.each(["2027-02-30", "28/03/2027", ""])("refuses the date '%s'", (date) => {
    expect(() => dailySetup(date)).toThrow("YYYY-MM-DD");
  });
});

it("the tutorial forces its picks, and teaches each attribute and a near miss", () => {
  let state = TUTORIAL_START;
  const taught = {};
  for (const { key, board } of LESSONS) {
    expect([new Set(board).size, findSets(board).length], key).toEqual([6, 1]);
    for (let pick = 0; pick < 3; pick++) {
      const { pointAt } = viewTutorial(state);
      expect(stepTutorial(state, { type: "continue" })).toBe(state);
      for (const card of board.filter((card) => card !== pointAt)) {
        expect(stepTutorial(state, { type: "select", card })).toBe(state);
      }
      state = stepTutorial(state, { type: "select", card: pointAt });
    }
    const { valid, attributes } = viewTutorial(state).verdict;
    taught[key] = `${attributes.map(({ likeness }) => likeness[0]).join("")} ${valid}`;
    state = stepTutorial(state, { type: "continue" });
  }
  expect(viewTutorial(state)).toBeNull();
  expect(taught).toEqual({
    number: "dsss true",
    colour: "sdss true",
    shading: "ssds true",
    shape: "sssd true",
    near_miss: "ddbs false",
    mended: "ddss true",
    all_different: "dddd true",
  });
});

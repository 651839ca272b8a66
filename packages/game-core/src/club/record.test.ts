import { describe, expect, it } from "vitest";
import { TestMatch } from "../kits/cards/testing/matches";
import { CAMPAIGN, DEFAULT_MATCH_OPTIONS, setupFor } from "./modes";
import { clubRecordOf, newlyUnlocked } from "./record";
import { mergeResults, resultOf } from "./results";

const NOW = { now: Date.parse("2027-05-10T12:00Z"), timeZone: "UTC" };
let played = 0;

function play(
  mode,
  { finishedAt = "2027-05-01T10:00Z", timeZone = "UTC", first, ms = 2_000 } = {},
) {
  const setup = setupFor(mode, { ...DEFAULT_MATCH_OPTIONS, targetScore: 3 }, 1);
  const match = new TestMatch(setup.rules, setup);
  match.waitForDeadline();
  first?.(match);
  return resultOf({ id: `match-${played++}`, mode, finishedAt, timeZone }, match.playOut(ms));
}

const daily = (date, finishedAt = `${date}T12:00Z`, timeZone = "UTC") =>
  play({ kind: "daily", date }, { finishedAt, timeZone });
const stage = (number, how) => play({ kind: "campaign", stage: number }, how);
const party = () =>
  play(
    { kind: "pass_and_play", players: 2, claiming: "tap_zones" },
    {
      first: (match) => {
        while (!match.state.over) {
          match.send({ type: "claim", player: 1, cards: match.aSet() });
          match.wait(2_000);
        }
      },
    },
  );
const slip = (match) => match.select(match.notASet());
const unlocked = ({ cardBacks, tables }) =>
  [...cardBacks, ...tables].filter((item) => item.unlocked).map(({ key }) => key);

it("starts empty", () => {
  const record = clubRecordOf([], NOW);
  expect(record.statistics).toMatchObject({ matches: 0, accuracy: null, fastestSetMs: null });
  expect([record.campaign.nextStage, record.daily.streak]).toEqual([1, 0]);
  expect(unlocked(record)).toEqual(["classic", "felt"]);
});

it("adds up the player's own play, and nobody else's", () => {
  const versus = { kind: "versus", tier: "hard" };
  const results = [
    play(versus, { first: slip, ms: 1_100 }),
    play(versus, { ms: 40_000 }),
    play({ kind: "practice" }, { ms: 5_000 }),
    party(),
  ];
  expect(results[3].scores).toEqual([0, 3]);
  expect(clubRecordOf(results, NOW).statistics).toMatchObject({
    matches: 4,
    won: 1,
    lost: 1,
    sets: 6,
    accuracy: 6 / 7,
    bestStreak: 3,
    fastestSetMs: 1_100,
    meanSetMs: (2_000 + 2 * 1_100 + 3 * 5_000) / 6,
  });
});

it("opens stages in order and keeps the best stars", () => {
  const quit = (match) => match.send({ type: "stop" });
  const results = [stage(1), stage(1, { first: slip }), stage(2, { first: slip })];
  const { campaign } = clubRecordOf([...results, stage(3, { first: quit })], NOW);
  expect(campaign).toMatchObject({ cleared: 2, nextStage: 3, totalStars: 5 });
});

it("unlocks everything by play, and says what is new", () => {
  const campaign = CAMPAIGN.map(({ number }) => stage(number));
  const days = ["2027-04-29", "2027-04-30", "2027-05-01"].map((date) => daily(date));
  const before = clubRecordOf([...campaign, ...days], NOW);
  const after = clubRecordOf([...campaign, ...days, party()], NOW);
  expect(newlyUnlocked(before, after)).toEqual({ cardBacks: ["honeycomb"], tables: [] });
  expect([unlocked(after).length, after.campaign.nextStage]).toEqual([12, null]);
});

it("merges two devices' results in any order, counting each once", () => {
  const [a, b, c] = [daily("2027-05-08"), daily("2027-05-09"), daily("2027-05-10")];
  expect(mergeResults([a, b], [c, a])).toEqual([c, b, a]);
  expect(clubRecordOf([c, a, a, b], NOW)).toEqual(clubRecordOf([a, b, c], NOW));
});

describe("the daily streak", () => {
  const streakOf = (results, now, timeZone = "UTC") =>
    clubRecordOf(results, { now: Date.parse(now), timeZone }).daily;

  it("counts a day once, and stands until a whole day is missed", () => {
    const results = ["01", "02", "03", "05", "06"].map((day) => daily(`2027-05-${day}`));
    const all = [daily("2027-05-06", "2027-05-06T13:00Z"), ...results];
    expect(streakOf(all, "2027-05-06T20:00Z").todayResult).toEqual(results[4]);
    expect(streakOf(all, "2027-05-07T23:59Z")).toMatchObject({ streak: 2, todayResult: null });
    expect(streakOf(all, "2027-05-08T00:00Z")).toMatchObject({ streak: 0, bestStreak: 3 });
  });

  it("survives travel, even a flight that skips a date", () => {
    const [home, away] = ["America/Los_Angeles", "Australia/Sydney"];
    const before = [
      daily("2027-05-01", "2027-05-01T13:00Z", home),
      daily("2027-05-02", "2027-05-03T03:00Z", home),
    ];
    const landed = "2027-05-03T22:00Z";
    expect(streakOf(before, landed, away)).toMatchObject({ today: "2027-05-04", streak: 2 });
    const after = [...before, daily("2027-05-04", landed, away)];
    expect(streakOf(after, landed, away).streak).toBe(3);
    expect(streakOf(after, landed, home).streak).toBe(3);
  });
});

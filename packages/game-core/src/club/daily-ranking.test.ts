import { describe, expect, it } from "vitest";
import { calendarDay } from "../engine/play/calendar-day";
import { startMatch } from "../kits/cards/match/step";
import { DAILY_ALLOWANCE_MS, dailySetup, isTodaySomewhere, judgeDaily } from "./daily";
import { simulateDaily } from "./simulate-daily";

const DATE = "2026-03-29";
const { claims, playedMs } = simulateDaily(DATE, 4_000);

it("takes a date for exactly as long as it is today somewhere", () => {
  const zones = ["Pacific/Kiritimati", "UTC", "Etc/GMT+12"];
  for (let hour = -20; hour < 44; hour++) {
    for (const now of [-1, 0].map((ms) => Date.parse(DATE) + hour * 3_600_000 + ms)) {
      const isToday = zones.some((zone) => calendarDay(now, zone) === DATE);
      expect(isTodaySomewhere(DATE, now)).toBe(isToday);
    }
  }
});

describe("a finished Daily Challenge", () => {
  it("ranks with its own time while the server saw little more", () => {
    expect(playedMs).toBe(500 + 10 * 4_000 + 9 * 1_100);
    for (const extra of [0, DAILY_ALLOWANCE_MS]) {
      expect(judgeDaily(DATE, claims, playedMs + extra)).toEqual({ timeMs: playedMs });
    }
  });

  it("gains nothing from a pause, and ranks to the tenth", () => {
    const seenMs = playedMs + DAILY_ALLOWANCE_MS + 60_099;
    expect(judgeDaily(DATE, claims, seenMs)).toEqual({ timeMs: playedMs + 60_000 });
  });

  it("must sit out the wait after a wrong claim", () => {
    const [{ cards }] = claims;
    const odd = startMatch(dailySetup(DATE), 0).table.board.find((card) => !cards.includes(card));
    const wrong = { cards: cards.with(2, odd), at: 600 };
    const after = (ms) => [wrong, ...claims.map((claim) => ({ ...claim, at: claim.at + ms }))];
    expect(judgeDaily(DATE, after(1_100), playedMs + 2_000)).toEqual({ timeMs: playedMs + 1_100 });
    expect(judgeDaily(DATE, after(1_000), playedMs + 2_000)).toEqual({ fault: "does_not_replay" });
  });

  it.each([
    ["does_not_replay", "none", [], playedMs],
    ["does_not_replay", "nine sets", claims.slice(0, 9), playedMs],
    ["does_not_replay", "a claim past the end", [...claims, claims[9]], playedMs],
    ["does_not_replay", "times that run back", claims.with(9, { ...claims[9], at: 9 }), playedMs],
    ["does_not_replay", "another day's", simulateDaily("2026-03-30", 4_000).claims, playedMs],
    ["too_fast", "a machine's", simulateDaily(DATE, 749).claims, playedMs],
    ["longer_than_seen", "more time than passed", claims, playedMs - 1],
    ["expired", "a day old", claims, 86_400_001],
  ])("gives %s for claims that are %s", (fault, _, given, seenMs) => {
    expect(judgeDaily(DATE, given, seenMs)).toEqual({ fault });
  });
});

import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { pairSeekers, QUEUES } from "./pairing";

const seeker = (playerId, more) => ({ playerId, since: 0, rating: 1200, pingMs: 20, ...more });
const quick = (id, pingMs, since = 0) => seeker(id, { queue: "quick", pingMs, since });
const ranked = (id, rating, since = 0) => seeker(id, { queue: "ranked", rating, since });
const pairs = (seekers, now) => pairSeekers(seekers, now).map(([a, b]) => a.playerId + b.playerId);

describe("Quick Match", () => {
  it("pairs low pings at once, the lowest first", () => {
    expect(pairs([quick("a", 300), quick("b", 30), quick("c", 90), quick("d", 10)], 0)).toEqual([
      "bd",
    ]);
  });

  it("pairs anyone after five seconds, even a connection that was never measured", () => {
    const seekers = [quick("a", 300), quick("b", null, 4_000)];
    expect(pairs(seekers, 4_999)).toEqual([]);
    expect(pairs(seekers, 5_000)).toEqual(["ab"]);
  });

  it("does not pass over a slow connection for newcomers", () => {
    const seekers = [quick("b", 10, 6_000), quick("c", 20, 6_000), quick("a", 300)];
    expect(pairs(seekers, 6_000)).toEqual(["ab"]);
  });
});

describe("Ranked", () => {
  it("takes the nearest rating", () => {
    expect(pairs([ranked("a", 1200), ranked("b", 1290), ranked("c", 1180)], 0)).toEqual(["ac"]);
  });

  it.each([
    [101, 5_000],
    [300, 20_000],
    [2_000, 60_000],
  ])("bridges %i points once both have waited %i ms", (gap, waitMs) => {
    const seekers = [ranked("a", 1000, -99_000), ranked("b", 1000 + gap)];
    expect(pairs(seekers, waitMs - 1)).toEqual([]);
    expect(pairs(seekers, waitMs)).toEqual(["ab"]);
  });
});

it("never pairs a player with themselves, twice or across queues, and leaves no two waiting", () => {
  const anySeeker = fc.record({
    playerId: fc.constantFrom(..."abcdefg"),
    queue: fc.constantFrom(...QUEUES),
    since: fc.nat(10_000),
    rating: fc.nat(3_000),
    pingMs: fc.option(fc.nat(500)),
  });
  const property = fc.property(fc.array(anySeeker), (seekers) => {
    const made = pairSeekers(seekers, 70_000);
    const ids = made.flat().map(({ playerId }) => playerId);
    expect(new Set(ids).size).toBe(ids.length);
    expect(made.filter(([a, b]) => a.queue !== b.queue)).toEqual([]);
    for (const name of QUEUES) {
      const left = seekers.filter((one) => one.queue === name && !ids.includes(one.playerId));
      expect(new Set(left.map(({ playerId }) => playerId)).size).toBeLessThan(2);
    }
  });
  fc.assert(property, { seed: 1 });
});

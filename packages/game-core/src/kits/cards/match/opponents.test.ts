import { expect, it } from "vitest";
import { TestMatch } from "../testing/matches";
import { HUMAN } from "./rules";
import { nextMatchDeadline } from "./step";

const against = (tier, { pace = 1, seed = 1 } = {}) =>
  new TestMatch({}, { seed, seats: [HUMAN, { kind: "computer", tier, pace }] });

it.each([
  ["easy", 1, 20, 35, 0.3],
  ["medium", 1, 12, 20, 0.15],
  ["hard", 1, 6, 12, 0.07],
  ["expert", 1, 3, 6, 0.02],
  ["expert", 2.5, 7.5, 15, 0.02],
])(
  "%s at pace %d claims in %d-%d s and misses %d of 1,000 rounds",
  (tier, pace, from, to, rate) => {
    const rounds = [];
    for (let seed = 0; rounds.length < 1_000; seed++) {
      const match = against(tier, { pace, seed });
      while (!match.state.over && rounds.length < 1_000) {
        const opened = match.at;
        const [event] = match.waitForDeadline();
        rounds.push({ ...event, seconds: (match.at - opened) / 1_000 });
      }
    }
    const missed = rounds.filter(({ type }) => type === "missed");
    const delays = rounds.filter(({ claim }) => claim?.valid).map(({ seconds }) => seconds);
    expect(missed.length + delays.length).toBe(1_000);
    expect(Math.abs(missed.length / 1_000 - rate)).toBeLessThan(0.05);
    expect(new Set(missed.map(({ seconds }) => seconds))).toEqual(new Set([to]));
    expect(Math.min(...delays) / from).toBeCloseTo(1, 1);
    expect(Math.max(...delays) / to).toBeCloseTo(1, 1);
  },
);

it("drops its planned claim when the board changes", () => {
  const match = against("hard");
  match.wait(nextMatchDeadline(match.state) - match.at - 1);
  match.select(match.aSet());
  expect(match.wait(5_999)).toEqual([]);
});

it("takes no orders from outside", () => {
  const match = against("hard");
  expect(match.ignores({ type: "claim", player: 1, cards: match.aSet() })).toBe(true);
});

it("waits a little for a person who is choosing, then avoids their cards where it can", () => {
  const outcomes = new Set();
  for (let seed = 0; seed < 60; seed++) {
    const match = against("expert", { seed });
    if (match.state.players[1].plan.misses) continue;
    const planned = nextMatchDeadline(match.state);
    const [held] = match.aSet();
    const avoidable = match.sets().some((set) => !set.includes(held));
    match.select([held]);
    const events = match.waitForDeadline();
    expect(match.at).toBe(planned + 3_000);
    expect(match.view().selected).toEqual(avoidable ? [held] : []);
    expect(events.some(({ type }) => type === "selection_lost")).toBe(!avoidable);
    outcomes.add(avoidable);
  }
  expect(outcomes.size).toBe(2);
});

import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { brokenAttributes, isSet, thirdCard } from "../board";
import { deckStarting, NO_SET_CARDS, TestMatch } from "../testing/matches";
import { HUMAN, SCREEN_LOCKS, STANDARD_RULES } from "./rules";
import { playTime } from "./state";
import { nextMatchDeadline, savedMatch, startMatch, stepMatch } from "./step";

const TWO = { seats: [HUMAN, HUMAN] };
const HARD = { kind: "computer", tier: "hard", pace: 1 };
const figures = (match, player = 0) => match.view().players[player].figures;

describe("a claim", () => {
  it("passes through every phase, and discards selections while the board is locked", () => {
    const match = new TestMatch({ locks: SCREEN_LOCKS });
    const set = match.aSet();
    const phases = [];
    const note = () => phases.push(match.view().phase);
    const sitOut = () => {
      note();
      expect(match.ignores({ type: "select", player: 0, card: match.aSet()[0] })).toBe(true);
      expect(match.ignores({ type: "claim", player: 0, cards: match.aSet() })).toBe(true);
      match.waitForDeadline();
    };
    sitOut();
    match.select(match.notASet());
    sitOut();
    for (const card of set) {
      note();
      match.select([card]);
    }
    const { board, lastClaim } = match.view();
    expect(lastClaim).toMatchObject({ number: 2, player: 0, valid: true, cards: set });
    expect(lastClaim.slots.map((slot) => board[slot])).toEqual(set);
    sitOut();
    expect(match.view().board).not.toContain(set[0]);
    sitOut();
    note();
    expect(phases.join(" ")).toBe(
      "refilling invalid idle one_selected two_selected valid refilling idle",
    );
  });

  it("can be taken back card by card, and ignores what makes no sense", () => {
    const match = new TestMatch();
    const [a, b, c] = match.aSet();
    const undealt = match.state.deck[80];
    match.select([a, b]);
    match.send({ type: "deselect", player: 0, card: a });
    expect(match.view().selected).toEqual([b]);
    for (const input of [
      { type: "select", player: 0, card: b },
      { type: "select", player: 0, card: undealt },
      { type: "select", player: 3, card: a },
      { type: "deselect", player: 0, card: c },
      { type: "claim", player: 0, cards: [a, a, a] },
      { type: "claim", player: 0, cards: [a, undealt, thirdCard(a, undealt)] },
      ...["hint", "buzz", "pass", "tick", "resume"].map((type) => ({ type, player: 0 })),
    ]) {
      expect(match.ignores(input), JSON.stringify(input)).toBe(true);
    }
  });

  it.each([
    ["none", 1, false],
    ["point", 0, false],
    ["time", 1, true],
  ])("that is wrong costs what the %s penalty says", (penalty, score, locksOut) => {
    const match = new TestMatch({ penalty }, TWO);
    match.select(match.aSet());
    const cards = match.notASet();
    const [{ claim }] = match.send({ type: "claim", player: 0, cards });
    expect(claim).toMatchObject({ valid: false, broken: brokenAttributes(cards) });
    expect(figures(match)).toMatchObject({ score, wrongClaims: 1, streak: 0, bestStreak: 1 });
    expect(figures(match).errors[claim.broken[0]]).toBe(1);
    match.wait(4_999);
    expect([match.view(0).canSelect, match.view(1).canSelect]).toEqual([!locksOut, true]);
    match.wait(1);
    expect(match.view(0).canSelect).toBe(true);
  });

  it("on cards that have just gone is stale, and costs nothing", () => {
    const match = new TestMatch({ penalty: "point" }, TWO);
    const cards = match.aSet();
    match.send({ type: "claim", player: 1, cards });
    const before = match.state;
    expect(match.send({ type: "claim", player: 0, cards })).toEqual([{ type: "stale", player: 0 }]);
    expect(match.state).toBe(before);
    expect([figures(match, 0).score, figures(match, 1).score]).toEqual([0, 1]);
  });
});

describe("hints", () => {
  it("show one card of a set, then a second, and are counted against the limit", () => {
    const match = new TestMatch({ hintLimit: 3 }, TWO);
    const hint = { type: "hint", player: 0 };
    match.send(hint);
    expect(match.view().hinted).toHaveLength(1);
    match.send(hint);
    expect([match.ignores(hint), match.view(1).hinted]).toEqual([true, []]);
    const [a, b] = match.view().hinted;
    const [{ claim }] = match.select([a, b, thirdCard(a, b)]);
    expect(claim).toMatchObject({ valid: true, hinted: true });
    expect(match.select(match.aSet())[0].claim.hinted).toBe(false);
    match.send(hint);
    expect(match.ignores(hint)).toBe(true);
    expect(figures(match)).toMatchObject({ hintsUsed: 3, hintedSets: 1, sets: 2 });
  });
});

describe("the clock", () => {
  const contested = () =>
    new TestMatch(
      { timeLimitMs: 60_000, penalty: "time", locks: SCREEN_LOCKS },
      { seats: [HUMAN, HARD] },
    );

  it("ends a timed match at its limit, however late the tick", () => {
    const match = new TestMatch({ timeLimitMs: 60_000 }, TWO);
    match.at += 90_000;
    expect(match.select(match.aSet())).toEqual([{ type: "ended", reason: "time_up" }]);
    expect(match.view().outcome).toMatchObject({ durationMs: 60_000, winners: [0, 1] });
  });

  it("stops everything during a pause", () => {
    const match = contested();
    match.wait(2_000);
    const remaining = nextMatchDeadline(match.state) - match.at;
    match.send({ type: "pause" });
    expect([nextMatchDeadline(match.state), match.wait(1e6)]).toEqual([null, []]);
    expect(match.ignores({ type: "select", player: 0, card: match.aSet()[0] })).toBe(true);
    match.send({ type: "resume" });
    expect(nextMatchDeadline(match.state) - match.at).toBe(remaining);
  });

  it("loses and gains no time over a reload on to another clock", () => {
    const [kept, reloaded] = [contested(), contested()];
    for (const match of [kept, reloaded]) {
      match.wait(1_000);
      match.select(match.notASet());
      match.at += 300;
    }
    reloaded.state = JSON.parse(JSON.stringify(savedMatch(reloaded.state, reloaded.at)));
    reloaded.at = 7.7;
    reloaded.send({ type: "resume" });
    expect(playTime(reloaded.view().clock, reloaded.at)).toBe(1_300);
    kept.wait(60_000);
    while (!reloaded.state.over) reloaded.waitForDeadline();
    expect([reloaded.state, reloaded.events]).toEqual([kept.state, kept.events]);
  });
});

describe("a match", () => {
  it("ends exactly once when two last claims arrive together", () => {
    const match = new TestMatch({}, TWO);
    while (!match.state.over) {
      const cards = match.aSet();
      for (const player of [1, 0]) match.send({ type: "claim", player, cards });
    }
    expect(match.ignores({ type: "stop" })).toBe(true);
    expect(match.events.filter(({ type }) => type === "ended")).toHaveLength(1);
    const { reason, standings, leftover } = match.view().outcome;
    expect([reason, ...standings.map(({ player, rank }) => [player, rank])]).toEqual([
      "no_sets_left",
      [1, 1],
      [0, 2],
    ]);
    expect(standings[0].figures.score * 3 + leftover).toBe(81);
  });

  it("lets the winning claim play out, even past the time limit", () => {
    const match = new TestMatch({ targetScore: 1, timeLimitMs: 1_000, locks: SCREEN_LOCKS });
    match.wait(900);
    match.select(match.aSet());
    expect([match.wait(500), match.view().phase]).toEqual([[], "valid"]);
    expect(match.playOut()).toMatchObject({ reason: "target_reached", durationMs: 900 });
  });

  it("plays on from 21 cards, shrinking back and saying when it grows", () => {
    const match = new TestMatch({}, { deck: deckStarting(NO_SET_CARDS) });
    const sizes = [];
    while (!match.state.over) {
      const size = match.view().board.length;
      const grew = match.select(match.aSet()).some(({ type }) => type === "grew");
      expect(grew).toBe(match.view().board.length > size);
      sizes.push(size);
    }
    expect([sizes[0], Math.min(...sizes)]).toEqual([21, 12]);
  });

  it("shows nothing that depends on the seed or the undealt cards", () => {
    const { deck } = new TestMatch().state;
    const swapped = [...deck.slice(0, 21), ...deck.slice(21).reverse()];
    const [one, other] = [deck, swapped].map((deck, seed) =>
      new TestMatch({}, { deck, seed, seats: [HUMAN, HARD] }).view(),
    );
    expect(one).toEqual(other);
  });

  it("names an impossible table", () => {
    const start = (seats, claiming) => () =>
      startMatch({ seed: 1, seats, rules: { ...STANDARD_RULES, claiming } }, 0);
    expect(start([], "open")).toThrow("1 to 8 players");
    expect(start(Array(9).fill(HUMAN), "open")).toThrow("not 9");
    expect(start([HUMAN, HARD], "turns")).toThrow("computer opponent");
  });

  it("is never mutated, stays plain JSON and scores only sets, whatever is sent", () => {
    const types = ["select", "select", "select", "deselect", "claim", "hint", "buzz", "pass"];
    const move = fc.record({
      type: fc.constantFrom(...types, "tick", "pause", "resume", "resume"),
      player: fc.nat(2),
      slot: fc.nat(11),
      afterMs: fc.nat(2_500),
    });
    const claiming = fc.constantFrom("open", "tap_zones", "turns");
    const property = (claiming, moves) => {
      const seats = [HUMAN, HUMAN, claiming === "open" ? HARD : HUMAN];
      const rules = { claiming, penalty: "time", hintLimit: null, locks: SCREEN_LOCKS };
      const match = new TestMatch(rules, { seats });
      for (const { slot, afterMs, ...input } of moves) {
        const [before, stored] = [match.state, JSON.stringify(match.state)];
        const whole = { ...input, card: before.table.board[slot], cards: match.aSet() };
        match.at += afterMs;
        match.send(whole);
        expect(JSON.stringify(before)).toBe(stored);
        expect(stepMatch(JSON.parse(stored), { ...whole, at: match.at }).state).toEqual(
          match.state,
        );
      }
      const sets = match.events.filter(({ claim }) => claim?.valid).map(({ claim }) => claim.cards);
      expect(sets.every(isSet)).toBe(true);
      expect(new Set(sets.flat()).size).toBe(sets.length * 3);
    };
    const moves = fc.array(move, { minLength: 30, maxLength: 50 });
    fc.assert(fc.property(claiming, moves, property), { seed: 1, numRuns: 30 });
  }, 30_000);
});

import { describe, expect, it } from "vitest";
import { TestMatch } from "../testing/matches";
import { HUMAN } from "./rules";

const four = (rules) => new TestMatch(rules, { seats: Array(4).fill(HUMAN) });
const scores = (match) => match.view().players.map(({ figures }) => figures.score);

describe("tap zones", () => {
  it("give the floor to the first of two taps in one frame", () => {
    const match = four({ claiming: "tap_zones" });
    const cards = match.aSet();
    expect(match.ignores({ type: "select", player: 2, card: cards[0] })).toBe(true);
    expect(match.send({ type: "buzz", player: 2 })).toEqual([{ type: "buzzed", player: 2 }]);
    expect(match.ignores({ type: "buzz", player: 1 })).toBe(true);
    expect(match.ignores({ type: "claim", player: 1, cards })).toBe(true);
    match.select(cards.slice(0, 2), 2);
    expect(match.view(null)).toMatchObject({ actor: 2, selected: cards.slice(0, 2) });
    match.select(cards.slice(2), 2);
    expect([scores(match), match.view().floor]).toEqual([[0, 0, 1, 0], null]);
  });

  it("count a lapsed window as a wrong claim", () => {
    const match = four({ claiming: "tap_zones", penalty: "time" });
    match.send({ type: "buzz", player: 1 });
    match.select(match.aSet().slice(0, 1), 1);
    expect(match.wait(5_999)).toEqual([]);
    expect(match.wait(1)).toMatchObject([{ claim: { player: 1, valid: false, lapsed: true } }]);
    expect(match.view().players.map(({ canBuzz }) => canBuzz)).toEqual([true, false, true, true]);
  });

  it("reach the end with each player's own score", () => {
    const match = four({ claiming: "tap_zones", penalty: "point" });
    const expected = [0, 0, 0, 0];
    for (let round = 0; !match.state.over; round++) {
      const [player, wrong] = [(round * round + round / 3) & 3, round % 5 === 2];
      match.send({ type: "buzz", player });
      match.select(wrong ? match.notASet() : match.aSet(), player);
      expected[player] += wrong ? -1 : 1;
    }
    expect(scores(match)).toEqual(expected);
    expect(match.view().outcome.standings[0].figures.score).toBe(Math.max(...expected));
  });
});

describe("Turn Assist", () => {
  it("heeds only the active player, whose turn ends on a claim or a pass", () => {
    const match = four({ claiming: "turns", hintLimit: null });
    const endings = [
      (player) => match.select(match.aSet(), player),
      (player) => match.select(match.notASet(), player),
      (player) => match.send({ type: "pass", player }),
      (player) => match.select(match.aSet(), player),
    ];
    for (const [active, endTurn] of endings.entries()) {
      const cards = match.aSet();
      for (const player of [0, 1, 2, 3].filter((other) => other !== active)) {
        for (const type of ["select", "claim", "hint", "buzz", "pass"]) {
          expect(match.ignores({ type, player, cards, card: cards[0] })).toBe(true);
        }
      }
      expect(endTurn(active)).toContainEqual({ type: "turn", player: (active + 1) % 4 });
    }
    expect(scores(match)).toEqual([1, 0, 0, 1]);
  });

  it("marks a set as hinted when an earlier player's hint was on the screen", () => {
    const match = four({ claiming: "turns", hintLimit: 1 });
    match.send({ type: "hint", player: 0 });
    match.send({ type: "pass", player: 0 });
    expect(match.select(match.aSet(), 1)[0].claim.hinted).toBe(true);
  });
});

import { expect, it } from "vitest";
import { bracketOf, championOf, dueToPlay, ENTRANTS, seatGoingThrough } from "./tournament";

const due = (bracket) => bracket.flat().filter(dueToPlay);

it("gives the byes to the top seeds", () => {
  const bracket = bracketOf(5, []);
  expect(bracket[0].map(({ sides }) => sides)).toEqual([
    [1, "nobody"],
    [4, 5],
    [2, "nobody"],
    [3, "nobody"],
  ]);
  expect(due(bracket).map(dueToPlay)).toEqual([
    [4, 5],
    [2, 3],
  ]);
});

it("needs one match fewer than its entrants, and keeps the best two apart until the final", () => {
  for (let entrants = ENTRANTS.min; entrants <= ENTRANTS.max; entrants++) {
    const played = [];
    let bracket = bracketOf(entrants, played);
    while (championOf(bracket) === "undecided") {
      played.push(...due(bracket).map((one) => ({ ...one, winner: dueToPlay(one)[0] })));
      bracket = bracketOf(entrants, played);
    }
    expect(played).toHaveLength(entrants - 1);
    expect(bracket.at(-1)[0]).toMatchObject({ sides: [1, 2], winner: 1 });
  }
});

it("gives a walkover after a match that neither came to, and may end with no champion", () => {
  const empty = { round: 0, slot: 0, winner: null };
  expect(championOf(bracketOf(4, [empty]))).toBe("undecided");
  expect(championOf(bracketOf(4, [empty, { round: 0, slot: 1, winner: 3 }]))).toBe(3);
  expect(championOf(bracketOf(2, [empty]))).toBe("nobody");
});

it.each([
  ["the score", { rank: 2 }, { wrongClaims: 3 }, 2],
  ["fewer wrong claims", { wrongClaims: 1 }, { findingMs: 9 }, 2],
  ["less time", { findingMs: 9 }, { findingMs: 8 }, 2],
  ["the better seed", {}, {}, 1],
  ["staying", { forfeited: true }, { wrongClaims: 3 }, 2],
  ["nothing, when both have gone", { forfeited: true }, { forfeited: true }, null],
])("decides a match by %s", (_by, first, second, expected) => {
  const placings = [first, second].map(({ rank = 1, forfeited = false, ...figures }, index) => ({
    seat: index + 1,
    rank,
    forfeited,
    figures: { wrongClaims: 0, findingMs: 0, ...figures },
  }));
  expect(seatGoingThrough(placings)).toBe(expected);
});

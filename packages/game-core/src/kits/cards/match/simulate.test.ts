import { expect, it } from "vitest";
import { simulateMatches } from "./simulate";

it("agrees with the published figures, within four standard errors", () => {
  const games = [...simulateMatches(10_000, 1)];
  const expectMean = (measure, published, deviation = Math.sqrt(published * (1 - published))) => {
    const mean = games.reduce((sum, game) => sum + Number(measure(game)), 0) / games.length;
    expect(Math.abs(mean - published)).toBeLessThan((4 * deviation) / Math.sqrt(games.length));
  };
  expectMean((game) => game.first_board_sets === 0, 0.0324);
  expectMean((game) => game.first_board_sets, 2.785, 1.4);
  expectMean((game) => game.max_board === 12, 0.314);
  expectMean((game) => game.leftover === 0, 0.0122);
  expect(
    games.filter(({ sets, leftover }) => leftover === 3 || sets * 3 + leftover !== 81),
  ).toEqual([]);
}, 60_000);

it("shares no run of games between neighbouring seeds", () => {
  const [one, two] = [1, 2].map((seed) => JSON.stringify([...simulateMatches(60, seed)]));
  expect(one).not.toContain(two.slice(700, 1_400));
  expect(two).not.toContain(one.slice(700, 1_400));
});

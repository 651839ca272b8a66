import { expect, it } from "vitest";
import { addSetTallies, ratesOf, summarise } from "./summary";
import { TestRound } from "./testing/rounds";

it("counts first attempts, and only the time spent searching", () => {
  const round = new TestRound().play("ihwi");
  round.press("hint");
  round.send({ type: "stop", reason: "fatigue" }, 2_000);
  const { blocks, trials, stopReason } = round.summary;
  expect([blocks.length, trials, stopReason]).toEqual([1, 4, "fatigue"]);
  expect(blocks[0]).toMatchObject({
    independent: 2,
    hinted: 1,
    wrong: 1,
    setsFound: 4,
    hintsUsed: 2,
    activeMs: 12_000,
  });
  const rates = ratesOf(blocks[0]);
  expect(rates).toMatchObject({ independentAccuracy: 0.5, setsPerMinute: 20, hintsPerBoard: 0.5 });
  expect(rates.chance).toBeCloseTo(1 / 3);

  // On rung 1 a wrong claim could have broken only the attribute that it did.
  const [slip] = round.events.flatMap(({ payload }) => payload.broken ?? []);
  for (const [attribute, errors] of Object.entries(blocks[0].errors)) {
    const count = attribute === slip ? 1 : 0;
    expect(errors).toEqual({ broken: count, possible: count });
  }
});

it("counts a hint once, though it stays up for a retry", () => {
  const round = new TestRound({ startingRung: 7 });
  round.press("hint");
  expect(round.play("w").summary.blocks).toMatchObject([{ hintsUsed: 1, wrong: 1, hinted: 0 }]);
});

it("keeps rungs and input methods apart", () => {
  const round = new TestRound().play("iiiiii");
  round.claim(true, "switch");
  const { blocks } = round.summary;
  expect(blocks.map((b) => [b.condition.rung, b.condition.inputMethod, b.firstAttempts])).toEqual([
    [1, "direct", 5],
    [2, "direct", 1],
    [2, "switch", 1],
  ]);
  expect(addSetTallies(blocks)).toMatchObject({ firstAttempts: 7, activeMs: 14_000 });
});

it("tolerates missing events", () => {
  const { events } = new TestRound({ sets: 6 }).play("wiiiii");
  const without = (kind) => summarise(events.filter((event) => event.kind !== kind));
  expect(summarise(events.slice(1)).blocks).toMatchObject([{ firstAttempts: 5, setsFound: 6 }]);
  expect([without("rung_change").footing.rung, without("claim").footing.rung]).toEqual([2, 2]);
  expect(without("stop")).toMatchObject({ stopReason: null, trials: 6 });
  expect(ratesOf(addSetTallies(summarise([]).blocks)).independentAccuracy).toBeNull();
});

import fc from "fast-check";
import { expect, it } from "vitest";
import { BY_START, periodOf } from "./period";

const DAY_MS = 24 * 60 * 60_000;
const dayOf = (day) => new Date(day * DAY_MS).toISOString();

it("puts every item, and every moment, in exactly one period", () => {
  const play = fc.array(fc.record({ day: fc.nat(20), isPoint: fc.boolean() }), { maxLength: 40 });
  const check = fc.property(play, fc.integer({ min: 1, max: 7 }), (drawn, length) => {
    const history = drawn
      .toSorted((a, b) => a.day - b.day)
      .map(({ day, isPoint }) => ({ startedAt: dayOf(day), isPoint }));
    const options = { ...BY_START, length, isPoint: (one) => one.isPoint };
    const periods = [periodOf(history, 0, options)];
    while (periods[0].period.first > 1) periods.unshift(periodOf(history, periods.length, options));

    expect(periods.flatMap(({ items }) => items)).toEqual(history);
    for (const { items, period } of periods) {
      const points = items.filter(options.isPoint);
      expect(points).toEqual(history.filter(options.isPoint).slice(period.first - 1, period.last));
      expect(points.length).toBeLessThanOrEqual(length);
      expect([period.from, period.to]).toEqual(
        [points[0], points.at(-1)].map((one) => one?.startedAt ?? null),
      );
    }
    for (let day = -1; day <= 21; day++) {
      expect(periods.filter(({ covers }) => covers({ at: dayOf(day) }))).toHaveLength(1);
    }
    expect(periodOf(history, 99, options).period).toEqual(periods[0].period);
  });
  fc.assert(check, { seed: 1 });
});

import { expect, it } from "vitest";
import { adherenceOf } from "./adherence";

const dose = { timesPerDay: 2, daysPerWeek: 5, createdAt: new Date("2026-03-04"), removedAt: null };
const play = (at, stopReason = "completed") => ({ startedAt: new Date(at), stopReason });
const daysOf = ({ weeks }) =>
  Object.fromEntries(weeks.flatMap((w) => w.days).map((d) => [d.day, d]));

it("keeps completed and abandoned play apart, and meets the dose only with completed", () => {
  const sittings = ["completed", "learner_stop", "interrupted", null].map((reason) =>
    play("2026-03-05T10:00Z", reason),
  );
  const both = [play("2026-03-06T10:00Z"), play("2026-03-06T16:00Z")];
  const adherence = adherenceOf(dose, [...sittings, ...both], "UTC", new Date("2026-03-07"));
  expect(daysOf(adherence)).toMatchObject({
    "2026-03-03": { assigned: false },
    "2026-03-05": { completed: 1, abandoned: 2, unended: 1, doseMet: false },
    "2026-03-06": { completed: 2, doseMet: true },
    "2026-03-08": { assigned: false },
  });
  expect(adherence.weeks).toMatchObject([{ monday: "2026-03-02", daysMet: 1, whole: false }]);
});

it("counts days in the learner's time zone, across a change of the clocks", () => {
  const evenings = [play("2026-03-08T04:30Z"), play("2026-03-09T04:30Z")];
  const days = daysOf(adherenceOf(dose, evenings, "America/New_York", new Date("2026-03-20")));
  expect(["07", "08", "09"].map((day) => days[`2026-03-${day}`].completed)).toEqual([1, 0, 1]);
});

it("shows the last eight weeks, of which all but this one are whole", () => {
  const { weeks } = adherenceOf(dose, [], "UTC", new Date("2026-09-09"));
  expect(weeks.map(({ whole }) => whole)).toEqual([...Array(7).fill(true), false]);
  expect(weeks.at(-1).monday).toBe("2026-09-07");
});

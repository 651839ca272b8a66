import { expect, it } from "vitest";
import { adherenceOf } from "./adherence";

const dose = {
  timesPerDay: 2,
  daysPerWeek: 5,
  paused: false,
  earlierDoses: [],
  activity: "set",
  settings: {},
  createdAt: new Date("2026-03-04"),
  removedAt: null,
};
const on = (day, timeZone = "UTC", rests = []) => ({ now: new Date(day), timeZone, rests });
const play = (at, stopReason = "completed") => ({ startedAt: new Date(at), stopReason });
const daysOf = ({ weeks }) =>
  Object.fromEntries(weeks.flatMap((w) => w.days).map((d) => [d.day, d]));

it("keeps completed and abandoned play apart, and meets the dose only with completed", () => {
  const sittings = ["completed", "learner_stop", "interrupted", null].map((reason) =>
    play("2026-03-05T10:00Z", reason),
  );
  const both = [play("2026-03-06T10:00Z"), play("2026-03-06T16:00Z")];
  const adherence = adherenceOf(dose, [...sittings, ...both], on("2026-03-07"));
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
  const days = daysOf(adherenceOf(dose, evenings, on("2026-03-20", "America/New_York")));
  expect(["07", "08", "09"].map((day) => days[`2026-03-${day}`].completed)).toEqual([1, 0, 1]);
});

it("shows the last eight weeks, of which all but this one are whole", () => {
  const { weeks } = adherenceOf(dose, [], on("2026-09-09"));
  expect(weeks.map(({ whole }) => whole)).toEqual([...Array(7).fill(true), false]);
  expect(weeks.at(-1).monday).toBe("2026-09-07");
});

it("judges each day by the dose then in force", () => {
  const until = Date.parse("2026-03-16T08:00Z");
  const earlierDoses = [{ timesPerDay: 1, daysPerWeek: 2, paused: false, until }];
  const once = ["10", "12", "17"].map((day) => play(`2026-03-${day}T10:00Z`));
  const adherence = adherenceOf({ ...dose, earlierDoses }, once, on("2026-03-24"));
  expect(adherence.weeks.slice(1, 3)).toMatchObject([
    { daysMet: 2, daysAsked: 2 },
    { daysMet: 0, daysAsked: 5 },
  ]);
  expect(adherence).toMatchObject({ weeksJudged: 2, weeksMet: 1 });
});

it("asks for nothing on pause or on hold", () => {
  const [from, until] = ["2026-03-09T08:00Z", "2026-03-17T08:00Z"].map(Date.parse);
  const earlierDoses = [
    { ...dose, until: from },
    { ...dose, paused: true, until },
  ];
  for (const adherence of [
    adherenceOf({ ...dose, earlierDoses }, [], on("2026-03-24")),
    adherenceOf(dose, [], on("2026-03-24", "UTC", [{ from, until }])),
  ]) {
    expect(adherence.weeks.slice(1, 3).map(({ daysAsked }) => daysAsked)).toEqual([0, 3]);
    expect(adherence.weeksJudged).toBe(1);
  }
});

import { expect, it } from "vitest";
import { nextStarts, readSchedule } from "./tournament";

const starts = (text, after) =>
  nextStarts(readSchedule(text), Date.parse(after), 3).map((at) => new Date(at).toISOString());

it("gives the next daily and weekly starts, in UTC", () => {
  // A Friday.
  expect(starts("18:00, Sat 9:30,18:00", "2027-01-01T18:00Z")).toEqual([
    "2027-01-02T09:30:00.000Z",
    "2027-01-02T18:00:00.000Z",
    "2027-01-03T18:00:00.000Z",
  ]);
  expect(starts("thu 00:00", "2027-01-01T00:00Z").at(-1)).toBe("2027-01-21T00:00:00.000Z");
  expect(starts("off", "2027-01-01T00:00Z")).toEqual([]);
});

it.each(["", "24:00", "12:60", "noon", "12:00,", "saturday 12:00"])("refuses %j", (text) => {
  expect(readSchedule(text)).toBeNull();
});

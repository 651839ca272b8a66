import { expect, it } from "vitest";
import { daysInput } from "../inputs";
import { spanOf } from "./periods";

it.each([
  ["UTC", "2026-01-10", "2026-01-10T00:00Z", "2026-01-11T00:00Z"],
  ["Pacific/Kiritimati", "2026-01-10", "2026-01-09T10:00Z", "2026-01-10T10:00Z"],
  ["Asia/Kathmandu", "2026-01-10", "2026-01-09T18:15Z", "2026-01-10T18:15Z"],
  // 25 hours long, and a day that has no midnight.
  ["Europe/London", "2026-10-25", "2026-10-24T23:00Z", "2026-10-26T00:00Z"],
  ["America/Sao_Paulo", "2018-11-04", "2018-11-04T03:00Z", "2018-11-05T02:00Z"],
])("finds where a day begins and ends in %s", (timeZone, day, gte, lt) => {
  expect(spanOf({ from: day, to: day }, timeZone)).toEqual({
    gte: new Date(gte),
    lt: new Date(lt),
  });
});

it("leaves open an end that is not given", () => {
  expect(spanOf({}, "UTC")).toEqual({});
});

it.each([
  [{ from: "2026-02-30" }, "Enter a whole date"],
  [{ to: "0026-01-01" }, "Enter a date from 2000 to 2199"],
  [{ from: "2026-02-02", to: "2026-02-01" }, "The last day cannot be before the first"],
])("refuses %j", (days, message) => {
  expect(daysInput.safeParse(days).error.issues[0].message).toBe(message);
});

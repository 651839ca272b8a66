import { expect, it } from "vitest";
import { calendarDay } from "./calendar-day";

it.each([
  ["2026-03-29T22:59:00Z", "Europe/London", "2026-03-29"],
  ["2026-03-29T23:00:00Z", "Europe/London", "2026-03-30"],
  ["2026-01-01T03:00:00Z", "America/Los_Angeles", "2025-12-31"],
  ["2026-01-01T11:00:00Z", "Pacific/Auckland", "2026-01-02"],
])("%s falls in %s on %s", (instant, timeZone, day) => {
  expect(calendarDay(instant, timeZone)).toBe(day);
});

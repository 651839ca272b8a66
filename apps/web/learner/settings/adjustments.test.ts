import { DEFAULT_ACCESS_PROFILE as PRESCRIBED } from "@playpath/game-core";
import { afterEach, expect, test, vi } from "vitest";
import { DEFAULT_SWITCHES } from "@/shared/access/scan/switches";
import { accessOf, keepAdjustments, readAdjustments, rebase } from "./adjustments";

afterEach(() => vi.unstubAllGlobals());

const switches = ["mouse:2", "key:KeyB"];
const adjusted = {
  ...rebase(readAdjustments("a"), PRESCRIBED),
  comfort: { muted: true },
  switches,
};

test("comfort settings last until the clinician changes the profile, and switches beyond it", () => {
  const reordered = Object.fromEntries(Object.entries(PRESCRIBED).toReversed());
  expect(accessOf(reordered, adjusted).profile).toEqual({ ...PRESCRIBED, muted: true });

  const changed = { ...PRESCRIBED, largeCards: true };
  expect(accessOf(changed, adjusted)).toEqual({ profile: changed, switches });
  expect(accessOf(PRESCRIBED, rebase(adjusted, changed)).profile).toEqual(PRESCRIBED);
});

test("a profile and comfort settings that were stored before a setting existed still stand", () => {
  const { minimumHoldMs, screenSwitch, holdToScan, ...older } = PRESCRIBED;
  const basis = JSON.stringify(older, Object.keys(older).sort());
  vi.stubGlobal("localStorage", { getItem: () => JSON.stringify({ ...adjusted, basis }) });
  for (const profile of [older, PRESCRIBED]) {
    expect(accessOf(profile, readAdjustments("a")).profile).toEqual({ ...PRESCRIBED, muted: true });
  }
});

test.each([
  "{",
  "null",
  JSON.stringify({
    ...adjusted,
    comfort: { method: "dwell", textScale: 900, muted: "yes" },
    switches: [1],
  }),
])("a damaged record leaves the clinician's profile and the usual keys: %s", (kept) => {
  vi.stubGlobal("localStorage", { getItem: () => kept });
  expect(accessOf(PRESCRIBED, readAdjustments("a"))).toEqual({
    profile: PRESCRIBED,
    switches: DEFAULT_SWITCHES,
  });
});

test("a device that cannot keep them says so", () => {
  vi.stubGlobal("localStorage", {
    setItem() {
      throw new DOMException("Full", "QuotaExceededError");
    },
  });
  expect(keepAdjustments("a", adjusted)).toBe(false);
});

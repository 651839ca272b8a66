import type { MatchResult } from "@playpath/game-core/club";
import { expect, test } from "vitest";
import { createSave, DEFAULT_SETTINGS, RESULT_PREFIX, SETTING_PREFIX } from "./save";

function browserStorage() {
  const entries = new Map<string, string>();
  return {
    full: false,
    get length() {
      return entries.size;
    },
    key: (index: number) => [...entries.keys()][index] ?? null,
    getItem: (key: string) => entries.get(key) ?? null,
    setItem(key: string, text: string) {
      if (this.full) throw new DOMException("full", "QuotaExceededError");
      entries.set(key, text);
    },
  };
}

const result = (id: string, changes: Partial<MatchResult> = {}): MatchResult => ({
  id,
  mode: { kind: "pass_and_play", players: 2, claiming: "turns" },
  finishedAt: "2026-03-01T10:00:00.000Z",
  timeZone: "Europe/London",
  reason: "no_sets_left",
  durationMs: 61_000.5,
  scores: [3, -1],
  figures: null,
  verdict: null,
  stars: 0,
  ...changes,
});

test("two tabs keep each other's results and settings", () => {
  const storage = browserStorage();
  const [one, other] = [createSave(() => storage), createSave(() => storage)];
  one.read();
  other.read();
  one.addResult(result("a"));
  one.change({ volume: 0 });
  other.change({ flat: true });
  other.addResult(result("b"));
  other.addResult(result("a", { scores: [9, 9] }));

  one.notice(`${RESULT_PREFIX}b`);
  expect(one.read()).toEqual({
    settings: { ...DEFAULT_SETTINGS, volume: 0, flat: true },
    results: [result("b"), result("a")],
    damaged: 0,
    kept: true,
  });
});

test("a damaged entry loses nothing else, and is left in place", () => {
  const storage = browserStorage();
  const save = createSave(() => storage);
  save.addResult(result("sound"));
  save.change({ cardSize: "large" });
  const daily = (date: string) => ({ kind: "daily", date }) as const;
  const damage = [
    '{"id":',
    "null",
    JSON.stringify(result("stage", { mode: { kind: "campaign", stage: 25 } })),
    JSON.stringify(result("date", { mode: daily("2026-02-30") })),
    JSON.stringify(result("zone", { mode: daily("2026-03-01"), timeZone: "Mars/Olympus" })),
  ];
  for (const [index, text] of damage.entries()) storage.setItem(RESULT_PREFIX + index, text);
  storage.setItem(`${SETTING_PREFIX}boardSize`, "13");

  expect(createSave(() => storage).read()).toMatchObject({
    settings: { ...DEFAULT_SETTINGS, cardSize: "large" },
    results: [result("sound")],
    damaged: damage.length,
  });
  expect(storage.getItem(`${RESULT_PREFIX}0`)).toBe(damage[0]);
});

test("where storage is blocked, everything is held in memory and reported as not kept", () => {
  const save = createSave(() => {
    throw new DOMException("blocked", "SecurityError");
  });
  expect(save.read().kept).toBe(false);
  save.change({ onboarding: "done" });
  save.addResult(result("a"));
  expect(save.read()).toMatchObject({
    settings: { onboarding: "done" },
    results: [result("a")],
    kept: false,
  });
});

test("what full storage refused is stored once there is room", () => {
  const storage = browserStorage();
  const save = createSave(() => storage);
  storage.full = true;
  save.addResult(result("a"));
  expect(save.read().kept).toBe(false);
  storage.full = false;
  save.change({ speech: true });
  expect(save.read().kept).toBe(true);
  expect(createSave(() => storage).read().results).toEqual([result("a")]);
});

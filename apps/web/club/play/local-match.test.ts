import { cardsAt, findSets } from "@playpath/game-core/cards";
import { type ClubMode, DEFAULT_MATCH_OPTIONS, judgeDaily } from "@playpath/game-core/club";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import {
  beginMatch,
  claimsOf,
  encodeSave,
  isMatchStored,
  loadMatch,
  MATCH_KEY,
  type Save,
  savedMatchSummary,
} from "@/club/store/saved-match";
import { createLocalMatch } from "./local-match";

const DAILY: ClubMode = { kind: "daily", date: "2026-03-01" };
const ONE_SET = { ...DEFAULT_MATCH_OPTIONS, targetScore: 1 };
const stored = new Map<string, string>();
const record = vi.fn();

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("localStorage", {
    getItem: (key: string) => stored.get(key) ?? null,
    setItem: (key: string, text: string) => stored.set(key, text),
    removeItem: (key: string) => stored.delete(key),
  });
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
  stored.clear();
  record.mockClear();
});

function openTab() {
  const match = createLocalMatch(loadMatch() as Save, record);
  match.open({ hidden: false });
  return match;
}

function claimSet(match: ReturnType<typeof openTab>): void {
  vi.advanceTimersByTime(2_000);
  const { board } = match.read().view;
  for (const slots of findSets(board).slice(0, 1)) {
    match.send({ type: "claim", player: 0, cards: cardsAt(board, slots) });
  }
  vi.advanceTimersByTime(2_000);
}

test("a reload keeps the time spent thinking, and adds none while the page is away", () => {
  beginMatch({ kind: "practice" }, ONE_SET);
  const before = openTab();
  vi.advanceTimersByTime(42_345);
  before.close();
  vi.advanceTimersByTime(60_000);
  expect(openTab().read().view).toMatchObject({ paused: true, clock: { bankedMs: 42_345 } });
});

test("a crash loses less than a second", () => {
  beginMatch({ kind: "practice" }, ONE_SET);
  openTab();
  vi.advanceTimersByTime(42_345);
  expect(savedMatchSummary()?.playedMs).toBeGreaterThan(41_345);
});

test("the computer plays on its own timers, and the match is recorded once", () => {
  beginMatch({ kind: "versus", tier: "expert" }, ONE_SET);
  const match = openTab();
  vi.advanceTimersByTime(120_000);
  match.close();
  expect(openTab().read().result).toMatchObject({ verdict: "lost", scores: [0, 1] });
  expect(record).toHaveBeenCalledOnce();
  expect(savedMatchSummary()).toBeNull();
});

test("of two tabs, only the later can play and record the match", () => {
  beginMatch({ kind: "practice" }, ONE_SET);
  const first = openTab();
  vi.advanceTimersByTime(3_000);
  const second = openTab();
  claimSet(first);
  expect(first.read().displaced).toBe(true);
  expect(record).not.toHaveBeenCalled();

  second.send({ type: "resume" });
  claimSet(second);
  expect(record).toHaveBeenCalledOnce();
});

test("the Daily Challenge keeps its time through other matches, and only on its own date", () => {
  beginMatch(DAILY, DEFAULT_MATCH_OPTIONS);
  const look = openTab();
  vi.advanceTimersByTime(90_000);
  look.close();

  beginMatch(DAILY, DEFAULT_MATCH_OPTIONS);
  expect(savedMatchSummary()?.playedMs).toBe(90_000);
  beginMatch({ kind: "practice" }, ONE_SET);
  beginMatch({ kind: "practice" }, ONE_SET);
  beginMatch(DAILY, DEFAULT_MATCH_OPTIONS);
  expect(savedMatchSummary()).toMatchObject({ mode: DAILY, playedMs: 90_000 });
  beginMatch({ kind: "daily", date: "2026-03-02" }, DEFAULT_MATCH_OPTIONS);
  expect(savedMatchSummary()?.playedMs).toBe(0);
});

test("a save that is damaged or outdated is named as such", () => {
  beginMatch({ kind: "practice" }, ONE_SET);
  const save = loadMatch() as Save;
  const text = encodeSave(save);
  for (const damaged of ["", "null", text.slice(0, -9), text.replace('"dealt":', '"dealt":9')]) {
    stored.set(MATCH_KEY, damaged);
    expect(loadMatch()).toBe("damaged");
  }
  stored.set(MATCH_KEY, encodeSave({ ...save, state: { ...save.state, version: 0 } }));
  expect(loadMatch()).toBe("outdated");
  expect(savedMatchSummary()).toBeNull();
});

test("a match can be played where the browser stores nothing", () => {
  vi.stubGlobal("localStorage", undefined);
  beginMatch({ kind: "practice" }, ONE_SET);
  claimSet(openTab());
  expect(isMatchStored()).toBe(false);
  expect(record).toHaveBeenCalledOnce();
});

test("a Daily Challenge's claims replay to its own time, across reloads", () => {
  beginMatch(DAILY, DEFAULT_MATCH_OPTIONS, "today");
  for (let set = 0; set < 10; set++) {
    const match = openTab();
    match.send({ type: "resume" });
    claimSet(match);
    match.close();
  }
  const [[{ durationMs }]] = record.mock.calls;
  expect(judgeDaily("2026-03-01", claimsOf("today"), durationMs)).toEqual({ timeMs: durationMs });
});

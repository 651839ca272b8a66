import { cpus, loadavg } from "node:os";
import { NO_LOCKS } from "@playpath/game-core/cards";
import type { MatchOptions } from "@playpath/game-core/club";
import type { CDPSession, Page } from "@playwright/test";
import { MATCH_KEY } from "@/club/store/saved-match";
import { ClubPlayer, seededMatch, WITHOUT_A_SET } from "../e2e/support/club-match";
import { expect, test } from "../e2e/support/play-fixtures";
import { SOFTWARE_WEBGL } from "../playwright.config";
import { heapOf } from "./heap";
import { percentile } from "./percentile";
import { countWebGl, type WebGlCounts } from "./webgl-counts";

const MOST_DRAW_CALLS = 12;
const MOST_SCRIPT_MS = 8;
const SLOWDOWN = 4;
const IDLE_MS = 3_000;
const WARM_UP_MATCHES = 10;
const MATCHES = 50;
/** Each match adds a result to the record, and two pages to the history. */
const HEAP_ALLOWANCE_KB = 256;

declare const webGlCounts: WebGlCounts;

test.use(SOFTWARE_WEBGL);

const fullBoard = (options: Partial<MatchOptions> = {}) =>
  seededMatch(
    { kind: "practice" },
    { first: WITHOUT_A_SET, options: { targetScore: 1, ...options } },
  );

const countsIn = (page: Page) => page.evaluate(() => webGlCounts);

async function metric(devtools: CDPSession, name: string): Promise<number> {
  const { metrics } = await devtools.send("Performance.getMetrics");
  return metrics.find((each) => each.name === name)?.value ?? Number.NaN;
}

async function openFullBoard(page: Page) {
  const player = new ClubPlayer(page);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable");
  await page.addInitScript(countWebGl);
  await player.open(fullBoard());
  await untilDrawn(player);
  return { player, devtools };
}

async function untilDrawn({ table }: ClubPlayer): Promise<void> {
  await expect(table.board).toHaveAttribute("data-drawing", "3d", { timeout: 60_000 });
  expect(await table.read()).toHaveLength(21);
}

interface TraceEvent {
  name: string;
  /** Microseconds of the thread's own time. */
  tdur?: number;
  args?: { data?: { url?: string } };
  ts: number;
  dur?: number;
}

/**
 * The page's script in each animation frame, in milliseconds of processor time. The clock would
 * also count the wait for a core, which software WebGL keeps busy.
 */
function frameScriptTimes(trace: Buffer): number[] {
  const events: TraceEvent[] = JSON.parse(trace.toString()).traceEvents;
  // Playwright asks for frames too, from scripts that have no address.
  const calls = events.filter(({ name, args }) => name === "FunctionCall" && args?.data?.url);
  return events
    .filter(({ name }) => name === "FireAnimationFrame")
    .filter(({ ts, dur = 0 }) => calls.some((call) => call.ts >= ts && call.ts < ts + dur))
    .map(({ tdur = Number.NaN }) => tdur / 1_000);
}

test("drawing 21 cards", async ({ browser, newDevice }) => {
  const page = await newDevice({ viewport: { width: 844, height: 390 } });
  const { player, devtools } = await openFullBoard(page);
  const [wrong, right] = [await player.table.findNonSet(), await player.table.findSet()];

  await page.waitForTimeout(1_000);
  const rested = (await countsIn(page)).frames.length;
  await page.waitForTimeout(IDLE_MS);
  const idleFrames = (await countsIn(page)).frames.length - rested;

  await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await browser.startTracing(page, { categories: ["devtools.timeline"] });
  for (let claims = 0; claims < 6; claims++) await player.table.claim(wrong);
  await player.table.claim(right);
  await expect(player.heading("Well played!")).toBeVisible();

  const times = frameScriptTimes(await browser.stopTracing());
  const { frames } = await countsIn(page);
  const drawCalls = Math.max(...frames.map(({ calls }) => calls));
  const [median, p95, slowest] = [0.5, 0.95, 1].map((share) => percentile(times, share).toFixed(1));
  console.log(`at most ${drawCalls} draw calls a frame, limit ${MOST_DRAW_CALLS}
${idleFrames} frames in ${IDLE_MS} idle ms, limit 0
script in ${times.length} frames, CPU slowed ${SLOWDOWN}x: median ${median} ms, p95 ${p95} ms (limit ${MOST_SCRIPT_MS}), slowest ${slowest} ms
Chromium ${browser.version()}, ${cpus().length} x ${cpus()[0]?.model}, load ${loadavg()[0]?.toFixed(1)}`);

  expect(times.length).toBeGreaterThan(20);
  expect.soft(drawCalls).toBeLessThanOrEqual(MOST_DRAW_CALLS);
  expect.soft(idleFrames).toBe(0);
  expect.soft(percentile(times, 0.95)).toBeLessThanOrEqual(MOST_SCRIPT_MS);
});

test(`memory over ${MATCHES} matches in one page`, async ({ newDevice }) => {
  test.slow();
  const page = await newDevice({ viewport: { width: 640, height: 360 } });
  const { player, devtools } = await openFullBoard(page);

  async function play(matches: number): Promise<void> {
    for (let match = 0; match < matches; match++) {
      await player.claimSet();
      await player.press("Menu");
      await expect(player.button("Play")).toBeVisible();
      // The menu looks for a match again when it hears of one from another tab.
      await page.evaluate(
        ({ key, text }) => {
          localStorage.setItem(key, text);
          dispatchEvent(new StorageEvent("storage", { key }));
        },
        { key: MATCH_KEY, text: fullBoard({ locks: NO_LOCKS }) },
      );
      await player.press(/^Resume/);
      await untilDrawn(player);
    }
  }

  async function measure() {
    await page.waitForTimeout(2_000);
    const heap = await heapOf(devtools);
    const { contexts, objects } = await countsIn(page);
    return { ...heap, contexts, objects, nodes: await metric(devtools, "Nodes") };
  }

  await play(WARM_UP_MATCHES);
  const before = await measure();
  await play(MATCHES);
  const after = await measure();
  console.log(`over ${MATCHES} matches, after ${WARM_UP_MATCHES} to warm up:
JS heap: data ${before.dataKb} to ${after.dataKb} KB (allowance ${HEAP_ALLOWANCE_KB} KB), compiled code ${before.codeKb} to ${after.codeKb} KB
live WebGL contexts ${before.contexts} to ${after.contexts}, their objects ${before.objects} to ${after.objects}
DOM nodes ${before.nodes} to ${after.nodes}`);

  expect(await player.resultsRecorded()).toBe(WARM_UP_MATCHES + MATCHES);
  expect(before.objects).toBeGreaterThan(0);
  expect.soft(after.contexts).toBe(before.contexts);
  expect.soft(after.objects).toBeLessThanOrEqual(before.objects);
  expect.soft(after.dataKb - before.dataKb).toBeLessThanOrEqual(HEAP_ALLOWANCE_KB);
});

import { cpus, loadavg } from "node:os";
import type { Page } from "@playwright/test";
import type { TrackerSample } from "@/kits/movement/tracking/protocol";
import { FakeCamera, FRAMES } from "../e2e/support/camera";
import { expect, test } from "../e2e/support/play-fixtures";
import { addBareTracker } from "../e2e/support/tracker";
import { percentile } from "./percentile";

const LIMIT_MS = 33;
const HOLD_MS = 1000;
const IDLE_MS = 5000;
const MOVES = FRAMES.filter((frame) => frame !== "centre" && frame !== "empty-room");

/** For how many ms the page's main thread was at work, of how many that passed. */
async function mainThread(page: Page, during: () => Promise<unknown>) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable");
  async function read() {
    const { metrics } = await devtools.send("Performance.getMetrics");
    const ms = (name: string) => 1000 * (metrics.find((m) => m.name === name)?.value ?? Number.NaN);
    return { busyMs: ms("TaskDuration"), wallMs: ms("Timestamp") };
  }
  const before = await read();
  await during();
  const after = await read();
  return { busyMs: after.busyMs - before.busyMs, wallMs: after.wallMs - before.wallMs };
}

function medianPose(samples: TrackerSample[]) {
  const poses = samples.flatMap(({ pose }) => pose ?? []);
  const keys = ["xMm", "zMm", "yawDeg", "pitchDeg"] as const;
  const median = (values: number[]) => Math.round(percentile(values, 0.5));
  return Object.fromEntries(keys.map((key) => [key, median(poses.map((pose) => pose[key]))]));
}

test("tracking a frame", async ({ browser, page }) => {
  const camera = await FakeCamera.install(page);
  await addBareTracker(page);
  await page.goto("/play");
  const take = () => page.evaluate(() => bareTracker.take());

  // The test camera paints on the main thread, which a real one does not.
  const idle = await page.evaluateHandle(() => navigator.mediaDevices.getUserMedia({ video: {} }));
  const painting = await mainThread(page, () => page.waitForTimeout(IDLE_MS));
  await idle.evaluate((stream) => stream.getVideoTracks()[0]?.stop());

  await page.evaluate(() => bareTracker.start());
  await expect.poll(async () => (await take()).some(({ pose }) => pose)).toBe(true);
  const samples: TrackerSample[] = [];
  const poses: Record<string, object> = {};
  const tracking = await mainThread(page, async () => {
    for (const frame of MOVES.flatMap((move) => [move, "centre"] as const)) {
      await camera.show(frame);
      await page.waitForTimeout(HOLD_MS);
      const held = await take();
      samples.push(...held);
      poses[frame] = medianPose(held);
    }
  });

  const times = samples.flatMap(({ view }) => view?.workMs ?? []);
  const ms = (share: number) => percentile(times, share).toFixed(1);
  const ownMs = tracking.busyMs - (painting.busyMs / painting.wallMs) * tracking.wallMs;
  const seen = samples.filter(({ pose }) => pose).length;
  console.table(poses);
  console.log(`${times.length} frames, ${((1000 * times.length) / tracking.wallMs).toFixed(0)} a second, ${seen} with a pose, limit ${LIMIT_MS} ms
worker: median ${ms(0.5)} ms, p95 ${ms(0.95)} ms, slowest ${ms(1)} ms
main thread: ${(ownMs / times.length).toFixed(1)} ms a frame, ${(tracking.busyMs / times.length).toFixed(1)} ms with the test camera's painting
Chromium ${browser.version()}, ${cpus().length} x ${cpus()[0]?.model}, load ${loadavg()[0]?.toFixed(1)}`);
  expect(seen).toBeGreaterThan(0.95 * samples.length);
  expect(percentile(times, 0.5)).toBeLessThanOrEqual(LIMIT_MS);
});

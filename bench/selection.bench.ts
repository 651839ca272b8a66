import { cpus, loadavg } from "node:os";
import { plan } from "../e2e/support/api";
import { GAMES, Learner } from "../e2e/support/learner";
import { expect, test } from "../e2e/support/play-fixtures";
import { percentile } from "./percentile";

const SLOWDOWN = 4;
const PLAY_SESSIONS = 4;
const TRIALS = 10;
const TARGET_MS = 100;

declare const reportSelection: (ms: number) => void;

/** Runs in the page. A task posted from an animation frame runs once that frame is painted. */
function timeSelections(): void {
  let releasedAt = 0;
  addEventListener("pointerup", (event) => (releasedAt = event.timeStamp), { capture: true });
  new MutationObserver((changes) => {
    const chosen = ({ target }: MutationRecord) =>
      target instanceof Element && target.matches("[data-asset][aria-current]");
    if (!changes.some(chosen)) return;
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => reportSelection(performance.now() - releasedAt);
    requestAnimationFrame(() => port2.postMessage(null));
  }).observe(document, { subtree: true, attributeFilter: ["aria-current"] });
}

test("from a touch on a card to its highlight", async ({ browser, clinic, newDevice }) => {
  const page = await newDevice({ hasTouch: true, viewport: { width: 1024, height: 768 } });
  const learner = new Learner(page, "touch");
  const times: number[] = [];
  await page.exposeFunction("reportSelection", (ms: number) => times.push(ms));
  await page.addInitScript(timeSelections);
  const { url } = await clinic.addLearner([
    plan("discrimination", { trials: TRIALS, fieldSize: 4 }),
  ]);
  await learner.open(url);

  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  for (let played = 0; played < PLAY_SESSIONS; played++) await learner.play(GAMES.discrimination);

  expect(times).toHaveLength(PLAY_SESSIONS * TRIALS);
  console.log(`${times.length} selections, CPU slowed ${SLOWDOWN}x, target ${TARGET_MS} ms
median ${Math.round(percentile(times, 0.5))} ms, p95 ${Math.round(percentile(times, 0.95))} ms, slowest ${Math.round(percentile(times, 1))} ms
Chromium ${browser.version()}, ${cpus().length} x ${cpus()[0]?.model}, load ${loadavg()[0]?.toFixed(1)}`);
});

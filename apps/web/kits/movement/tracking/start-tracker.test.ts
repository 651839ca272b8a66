import { afterAll, afterEach, beforeEach, expect, test, vi } from "vitest";
import { watchFrames } from "./camera-frames";
import type { FromWorker, ToWorker, TrackerSample } from "./protocol";
import { startTracker } from "./start-tracker";

vi.mock("./camera-frames");
vi.mock("./files", () => ({ trackerFiles: () => ({ worker: { path: "" } }) }));
// The next file in this process would be given the stand-ins.
afterAll(() => {
  vi.doUnmock("./camera-frames");
  vi.doUnmock("./files");
});

const pose = { xMm: 0, zMm: 2000, yawDeg: 0, pitchDeg: 0 };
const wait = (ms: number) => vi.advanceTimersByTimeAsync(ms);

function start() {
  const sent: number[] = [];
  const samples: TrackerSample[] = [];
  const faults: string[] = [];
  const page = { hidden: false };
  let reply = (_: FromWorker) => {};
  let capture = (_: number) => {};
  vi.stubGlobal("document", page);
  vi.stubGlobal(
    "Worker",
    class {
      set onmessage(listener: (event: { data: FromWorker }) => void) {
        reply = (data) => listener({ data });
      }
      postMessage = (message: ToWorker) => message.kind === "frame" && sent.push(message.tMs);
      terminate() {}
    },
  );
  vi.mocked(watchFrames).mockImplementation((_, onFrame) => {
    capture = onFrame;
    return { grab: async () => ({}) as ImageBitmap, stop() {} };
  });
  const stream = { getVideoTracks: () => [{ readyState: "live" }] } as unknown as MediaStream;
  startTracker(stream, {
    onSample: (sample) => samples.push(sample),
    onFault: (fault) => faults.push(fault),
  });
  reply({ kind: "ready" });
  const answer = (tMs: number) => reply({ kind: "sample", sample: { tMs, pose, view: null } });
  return { sent, samples, faults, page, capture, answer };
}

beforeEach(() => vi.useFakeTimers());
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("a busy worker gets only the newest frame next", async () => {
  const { sent, capture, answer } = start();
  for (const tMs of [1, 2, 3]) capture(tMs);
  await wait(0);
  expect(sent).toEqual([1]);
  answer(1);
  await wait(0);
  expect(sent).toEqual([1, 3]);
});

test("a frozen camera is a gap at first, and then a fault after which nothing comes", async () => {
  const { samples, faults } = start();
  await wait(600);
  expect([samples.map(({ pose }) => pose), faults]).toEqual([[null], []]);
  await wait(4400);
  expect(faults).toEqual(["lost"]);
  expect(vi.getTimerCount()).toBe(0);
});

test("a pose from before a reported gap is withheld", async () => {
  const { samples, capture, answer } = start();
  capture(1);
  await wait(600);
  answer(1);
  expect(samples.map(({ pose }) => pose)).toEqual([null]);
});

test("a worker that stops answering is the model's fault", async () => {
  const { faults, capture } = start();
  capture(1);
  await wait(15_000);
  expect(faults).toEqual(["model"]);
});

test("a hidden tab is a gap for as long as it lasts, and no fault", async () => {
  const { samples, faults, page } = start();
  page.hidden = true;
  await wait(60_000);
  expect(samples.at(-1)).toEqual({ tMs: performance.now(), pose: null, view: null });
  expect(faults).toEqual([]);
});

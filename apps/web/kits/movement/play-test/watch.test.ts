import { expect, test } from "vitest";
import { createWatch } from "./watch";

const pose = { xMm: 0, zMm: 2000, yawDeg: 0, pitchDeg: 0 };
const frame = (tMs) => ({ tMs, pose, view: { brightness: 0.5 } });
const movement = { kind: "step", direction: "left" };

test("a recording holds poses alone, and survives the loss of the camera", () => {
  const watch = createWatch();
  watch.onSample(frame(0), null);
  watch.record();
  watch.onSample(frame(40), null);
  watch.onSample({ tMs: 80, pose: null, view: null }, null);
  watch.onStream(null);
  expect(watch.seen()).toMatchObject({ recordingMs: null, sample: null });
  expect(watch.seen().trace).toEqual([
    { tMs: 40, pose },
    { tMs: 80, pose: null },
  ]);
});

test("the frame rate leaves out samples for which no frame came", () => {
  const watch = createWatch();
  for (let tMs = 0; tMs <= 3000; tMs += 50) {
    watch.onSample(tMs % 100 === 0 ? frame(tMs) : { tMs, pose: null, view: null }, null);
  }
  expect(watch.seen().framesPerSecond).toBe(10);
});

test("an abandoned movement is logged but not counted", () => {
  const watch = createWatch();
  for (const [tMs, type] of Object.entries({
    0: "out",
    400: "back",
    900: "out",
    1500: "abandoned",
  })) {
    watch.onSample(frame(+tMs), { signals: [{ type, tMs: +tMs, movement }] });
  }
  expect(watch.seen().completed).toBe(1);
  expect(watch.seen().log).toMatchObject([
    { complete: false, outForMs: 600 },
    { complete: true, outForMs: 400 },
  ]);
});

import { DEFAULT_REACH } from "@playpath/game-core/movement";
import { expect, it, vi } from "vitest";
import { createCalibration, PATIENCE_MS } from "./calibration";

const CENTRE = { xMm: 0, zMm: 2000, yawDeg: 0, pitchDeg: 0 };
const step = (direction) => ({ kind: "step", direction });

function setUp(options = {}) {
  const chooseAgain = vi.fn();
  const calibration = createCalibration({
    reach: DEFAULT_REACH,
    movements: [],
    chooseAgain,
    ...options,
  });
  let tMs = 0;
  function show(place, forMs, brightness = 0.5) {
    for (const until = tMs + forMs; tMs < until; tMs += 50) {
      calibration.push({ tMs, pose: place && { ...CENTRE, ...place }, view: { brightness } });
    }
  }
  return { ...calibration, show, chooseAgain };
}

it.each([
  ["unseen", null, 0.5],
  ["too_dark", null, 0.05],
  ["too_near", { zMm: 600 }, 0.5],
  ["too_far", { zMm: 3500 }, 0.5],
  ["too_left", { xMm: -1100 }, 0.5],
])("waits while the player is %s", (advice, place, brightness) => {
  const { show, view, result } = setUp();
  show(place, 5000, brightness);
  expect(view()).toMatchObject({ advice });
  expect(result()).toBeNull();
});

it("judges light by missed frames, never by how dark a face is", () => {
  const { show, view, result } = setUp();
  for (let pairs = 0; pairs < 40; pairs++) {
    show({}, 50);
    show(null, 50);
  }
  expect(view()).toMatchObject({ advice: "too_dark" });
  show({}, 4000, 0.05);
  expect(result().neutral).toEqual(CENTRE);
});

it("lets the adult waive the distance, without being taken for the player", () => {
  const { show, skip, result } = setUp();
  skip();
  show({ zMm: 600 }, 5000);
  expect(result()).toBeNull();
  show({ zMm: 1100 }, 4000);
  expect(result().neutral.zMm).toBeCloseTo(1100, -1);
});

it("after a pause, waits for someone who stands where the player stood", () => {
  const { show, result, chooseAgain } = setUp({ home: CENTRE });
  show({ xMm: 600 }, 5000);
  expect(result()).toBeNull();
  expect(chooseAgain).toHaveBeenCalled();
  show({ xMm: 100 }, 4000);
  expect(result().neutral.xMm).toBeCloseTo(100, -1);
});

it("scales what was practised, across a break, and leaves the rest as prescribed", () => {
  const { show, skip, interrupt, view, result } = setUp({
    movements: ["left", "right", "back"].map(step),
  });
  show({}, 3000);
  show({ xMm: -200 }, 1000);
  show({}, 500);
  interrupt();
  show({}, 3000);
  skip();
  show(null, 2 * PATIENCE_MS);
  expect(view()).toMatchObject({ outcomes: ["done", "skipped"], lost: true });
  show({}, PATIENCE_MS);
  expect(result().thresholds.outMm).toEqual({ left: 120, right: 150, back: 150, forward: 150 });
});

import { DEFAULT_REACH, thresholdsOf } from "@playpath/game-core/movement";
import { expect, it } from "vitest";
import { countingDown } from "@/activities/space-walking/testing/counting-down";
import { createCameraRelay } from "./relays";

const CENTRE = { xMm: 0, zMm: 2000, yawDeg: 0, pitchDeg: 0 };
const LEFT = { ...CENTRE, xMm: -280 };
const FRAME_MS = 50;

function watch() {
  const round = countingDown("camera");
  const thresholds = thresholdsOf(DEFAULT_REACH);
  const relay = createCameraRelay({ thresholds, neutral: CENTRE, send: round.send });
  let tMs = 0;
  function show(pose, forMs) {
    for (const until = tMs + forMs; tMs < until; tMs += FRAME_MS) {
      round.tickTo(tMs);
      relay.push({ tMs, pose }, true, round.view());
    }
  }
  return { ...round, relay, show, now: () => tMs };
}

it("scores a player who was already out when the cue lit", () => {
  const { show, view } = watch();
  show(CENTRE, 2000);
  show(LEFT, 1500);
  show(CENTRE, 500);
  expect(view().steps).toBe(1);
});

it("does not score again a step that a clinician counted while it was out", () => {
  const { show, view, count } = watch();
  show(CENTRE, 3500);
  show(LEFT, 600);
  count();
  show(LEFT, 300);
  show(CENTRE, 600);
  expect(view().steps).toBe(1);
  show(LEFT, 600);
  show(CENTRE, 600);
  expect(view().steps).toBe(2);
});

it("asks afresh when the player stays out for good", () => {
  const { show, view } = watch();
  show(CENTRE, 3500);
  show(LEFT, 8000);
  expect(view()).toMatchObject({ steps: 0, cue: { out: false } });
});

it("does not pause a player who keeps stepping the wrong way", () => {
  const { show, view } = watch();
  for (let steps = 0; steps < 15; steps++) {
    show(CENTRE, 600);
    show({ ...CENTRE, xMm: 280 }, 600);
  }
  expect(view()).toMatchObject({ phase: "round", steps: 0 });
});

it("counts the round's frames, and none of the countdown's", () => {
  const { show, relay, tracking } = watch();
  show(CENTRE, 3000 + 2500);
  show(null, 500);
  relay.flush();
  expect(tracking()).toMatchObject({ frames: 60, tracked: 50 });
});

it("stops the clock where the player was last seen when the tracker fails", () => {
  const { show, relay, view, tickTo, now } = watch();
  show(CENTRE, 3000 + 1050);
  tickTo(now() + 400);
  relay.lose(now() + 400);
  expect(view()).toMatchObject({ lost: true, clock: { bankedMs: 1000, since: null } });
});

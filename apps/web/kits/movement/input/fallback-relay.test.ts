import { expect, it } from "vitest";
import { countingDown } from "@/activities/space-walking/testing/counting-down";
import { createFallbackRelay } from "./relays";

function play() {
  const round = countingDown("supporter");
  const relay = createFallbackRelay(round.send);
  const at = (change) => (ms, by, way) => {
    round.tickTo(ms);
    relay[change](by, way, round.view().cue, ms);
  };
  return { ...round, relay, press: at("press"), release: at("release") };
}

it("scores a double tap once, though the next cue is the same", () => {
  const { press, release, view } = play();
  for (const ms of [4000, 4150, 5000]) {
    press(ms, "keys", "left");
    release(ms + 60, "keys", "left");
  }
  expect(view().steps).toBe(2);
});

it("completes a step only when its own pad is left", () => {
  const { press, release, view } = play();
  press(4000, "mat", "left");
  press(4100, "mat", "right");
  release(4200, "mat", "right");
  expect(view().steps).toBe(0);
  release(4300, "mat", "left");
  expect(view().steps).toBe(1);
});

it("takes a pad that was down before its cue lit", () => {
  const { press, release, view, relay, tickTo } = play();
  press(2500, "mat", "left");
  tickTo(3000);
  relay.answer(view().cue);
  release(3400, "mat", "left");
  expect(view().steps).toBe(1);
});

it("takes a supporter's double tap as one confirmation", () => {
  const { view, relay, tickTo } = play();
  for (const ms of [4000, 4350, 5000]) {
    tickTo(ms);
    relay.confirm(view().cue, ms);
  }
  expect(view().steps).toBe(2);
});

it("does not score again a step that the supporter confirmed while its pad was down", () => {
  const { press, release, view, relay } = play();
  press(4000, "mat", "left");
  relay.confirm(view().cue, 4000);
  relay.answer(view().cue);
  release(4500, "mat", "left");
  expect(view().steps).toBe(1);
  press(5500, "mat", "left");
  release(6000, "mat", "left");
  expect(view().steps).toBe(2);
});

it("scores once a step that the mat feels and the supporter confirms a moment later", () => {
  const { press, release, view, relay, tickTo } = play();
  const confirm = (ms) => {
    tickTo(ms);
    relay.confirm(view().cue, ms);
  };
  press(4000, "mat", "left");
  release(4600, "mat", "left");
  confirm(4900);
  expect(view().steps).toBe(1);
  confirm(5600);
  expect(view().steps).toBe(2);
});

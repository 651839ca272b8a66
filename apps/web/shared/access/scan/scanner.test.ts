import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { createRepeatGuard } from "../repeat-guard";
import { createScanner } from "./scanner";
import { createAnnouncer } from "./scanning";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const wait = (ms) => vi.advanceTimersByTime(ms);
const FRAME = ["repeat", "stop"].map((target) => ({
  target,
  choice: false,
  urgent: target === "stop",
}));
/** The frame comes first, to show that the order is the scanner's own. */
const trial = (n) => [
  ...FRAME,
  ...["a", "b"].map((card) => ({ target: card + n, choice: true, urgent: false })),
];

function scan({ intervalMs = 1000, minimumCueMs = 0, onHighlight = (_) => {} } = {}) {
  const admits = createRepeatGuard();
  const start = performance.now();
  const shown = [];
  const chosen = [];
  const scanner = createScanner({
    intervalMs,
    minimumCueMs,
    onHighlight(target) {
      if (target !== (shown.at(-1)?.[1] ?? null)) shown.push([performance.now() - start, target]);
      onHighlight(target);
    },
    activate: (target) =>
      admits(performance.now(), { urgent: target === "stop" }) && chosen.push(target) > 0,
  });
  scanner.offer(trial(1));
  return { ...scanner, shown, chosen, admits, lit: () => shown.at(-1)?.[1] ?? null };
}

describe("one switch", () => {
  test.each([
    [1000, 0],
    [1000, 900],
    [4800, 0],
    [4800, 3000],
    [10_000, 5000],
  ])(
    "each highlight lasts %i ms with a cue time of %i ms, speech and dropped presses",
    (intervalMs, minimumCueMs) => {
      const announce = createAnnouncer(() => false);
      const { shown, choose, offer, admits } = scan({
        intervalMs,
        minimumCueMs,
        onHighlight: announce,
      });
      for (let turn = 0; turn < 5; turn++) {
        if (turn < 4) {
          admits(performance.now(), { urgent: true });
          choose();
        }
        wait(intervalMs / 2);
        offer(trial(1));
        wait(intervalMs / 2);
      }
      expect(shown).toEqual(
        ["a1", "b1", "repeat", "stop", "a1"].map((target, turn) => [
          (turn + 1) * intervalMs,
          target,
        ]),
      );
    },
  );

  test("a press during the lead-in or the cue time is dropped, never queued", () => {
    const { choose, chosen } = scan({ minimumCueMs: 600 });
    for (const ms of [700, 300, 599]) {
      wait(ms);
      choose();
    }
    wait(1001);
    expect(chosen).toEqual([]);
    choose();
    expect(chosen).toEqual(["b1"]);
  });

  test("a first press of Stop works within both the cue time and the repeat guard", () => {
    const { choose, chosen, admits } = scan({ minimumCueMs: 900 });
    wait(4000);
    admits(performance.now());
    choose();
    expect(chosen).toEqual(["stop"]);
  });

  test("a new presentation gets a whole lead-in, and a lit control keeps its whole turn", () => {
    const { choose, offer, shown } = scan();
    wait(2100);
    choose();
    offer(FRAME);
    wait(1900);
    offer(trial(2));
    wait(1000);
    expect(shown.slice(2)).toEqual([
      [2100, null],
      [3100, "repeat"],
      [4100, null],
      [5000, "a2"],
    ]);
  });

  test("Stop can be chosen while feedback shows", () => {
    const { choose, offer, chosen } = scan();
    offer(FRAME);
    wait(2000);
    choose();
    expect(chosen).toEqual(["stop"]);
  });

  test.each([1000, 2000, 4800, 10_000])(
    "at %i ms, Stop gets whole turns though every trial times out first",
    (intervalMs) => {
      const { offer, shown } = scan({ intervalMs });
      for (let n = 2; n < 12; n++) {
        wait(2.5 * intervalMs);
        offer(FRAME);
        wait(500);
        offer(trial(n));
      }
      const turns = shown
        .slice(0, -1)
        .flatMap(([at, target], index) => (target === "stop" ? [shown[index + 1][0] - at] : []));
      expect(turns).toEqual(Array(5).fill(intervalMs));
    },
  );

  test("a learner who answers is never shown Stop in place of the lead-in", () => {
    const { choose, offer, shown, chosen } = scan({ intervalMs: 2000 });
    for (let n = 2; n < 5; n++) {
      wait(2500);
      choose();
      offer(FRAME);
      wait(1900);
      offer(trial(n));
    }
    expect(chosen).toEqual(["a1", "a2", "a3"]);
    expect(shown.flat()).not.toContain("stop");
  });

  test("nothing runs on after it is disposed of", () => {
    scan().dispose();
    expect(vi.getTimerCount()).toBe(0);
  });
});

describe("two switches", () => {
  function steps(scanner, count) {
    for (let done = 0; done < count; done++) {
      wait(1000);
      scanner.step();
    }
  }

  test("nothing is lit or chosen until the first step, and only steps move the highlight", () => {
    const scanner = scan({ intervalMs: null });
    wait(60_000);
    scanner.choose();
    steps(scanner, 5);
    wait(60_000);
    expect(scanner.chosen).toEqual([]);
    expect(scanner.shown.map(([, target]) => target)).toEqual(["a1", "b1", "repeat", "stop", "a1"]);
  });

  test.each([
    [0, 299],
    [800, 799],
  ])("with a cue time of %i ms, a second step after %i ms is dropped", (minimumCueMs, ms) => {
    const { step, lit } = scan({ intervalMs: null, minimumCueMs });
    step();
    wait(ms);
    step();
    wait(1);
    expect(lit()).toBe("a1");
    step();
    expect(lit()).toBe("b1");
  });

  test("a new presentation starts again, unless the learner is on the way to Stop", () => {
    const scanner = scan({ intervalMs: null });
    steps(scanner, 3);
    scanner.choose();
    scanner.offer(trial(2));
    expect(scanner.lit()).toBeNull();

    steps(scanner, 3);
    scanner.offer(FRAME);
    scanner.offer(trial(3));
    steps(scanner, 1);
    scanner.choose();
    expect(scanner.chosen).toEqual(["repeat", "stop"]);
  });
});

test("a name waits for the instruction to end, and is dropped once the highlight has moved on", () => {
  let instructing = true;
  const said = [];
  scan({ onHighlight: createAnnouncer((name) => !instructing && said.push(name) > 0) });
  wait(2400);
  instructing = false;
  wait(600);
  expect(said).toEqual(["b1", "repeat"]);
});

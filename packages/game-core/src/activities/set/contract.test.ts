import { expect, it } from "vitest";
import { replay } from "../../engine/play/run";
import { simulatePlay } from "../../engine/play/simulate";
import { setContract } from "./contract";
import { setTherapy } from "./rules";
import { DEFAULT_SET_SETTINGS } from "./settings";
import { SET_ABILITIES, setLearner } from "./simulated-learners";
import { addSetTallies, ratesOf } from "./summary";
import { headerWith, TestRound } from "./testing/rounds";

function simulate(ability, settings) {
  const header = headerWith({ sets: 50, ...settings });
  const learner = setLearner(() => ability);
  const events = [...simulatePlay(setTherapy, header, null, learner)];
  return { header, events, summary: setTherapy.summarise(events) };
}

const PRESSED = { opponent: "hard", penalty: "time", hints: "offered", hintDelayMs: 4_000 };
const ROUNDS = [
  simulate(SET_ABILITIES.struggling),
  simulate(SET_ABILITIES.developing),
  simulate(SET_ABILITIES.fluent),
  simulate(SET_ABILITIES.developing, { ...PRESSED, startingRung: 6, timeLimitMs: 300_000 }),
];

it("records events that pass their schemas, end in one stop and replay exactly", () => {
  for (const { header, events, summary } of ROUNDS) {
    const stored = JSON.parse(JSON.stringify(events));
    for (const event of stored) {
      expect(event).toMatchObject(setContract.event.parse(event));
      for (const input of event.inputs) setContract.input.parse(input);
    }
    setContract.progress.parse(setTherapy.advance(header.progress, summary));
    expect(events.findIndex(({ kind }) => kind === "stop")).toBe(events.length - 1);
    expect(replay(setTherapy, header, null, stored)).toEqual(events);
  }
  expect(new Set(ROUNDS[3].events.map(({ kind }) => kind)).size).toBe(4);
});

it("settles each simulated learner near their reach, and finds a weak attribute", () => {
  const [struggling, developing, fluent] = ROUNDS.map(({ summary }) => summary.footing.rung);
  expect(struggling).toBeLessThanOrEqual(2);
  expect(Math.abs(developing - 4.5)).toBeLessThan(2);
  expect(fluent).toBe(8);

  const { summary } = simulate(SET_ABILITIES.developing, { startingRung: 7, adapts: false });
  const { shading, ...others } = ratesOf(addSetTallies(summary.blocks)).errorRates;
  expect(shading).toBeGreaterThan(Math.max(...Object.values(others)));
});

it("refuses a claim whose score does not follow from its cards", () => {
  const [event] = new TestRound().play("w").events;
  for (const change of [
    { correct: true },
    { broken: [] },
    { breakable: [] },
    { chance: 0.1 },
    { slots: [7] },
    { cards: Array(5_000).fill(0) },
  ]) {
    const payload = { ...event.payload, ...change };
    expect(setContract.event.safeParse({ ...event, payload }).success).toBe(false);
  }
});

it("is untimed and penalty-free by default, and refuses a start above the highest rung", () => {
  const parse = (change) => setContract.settings.safeParse({ ...DEFAULT_SET_SETTINGS, ...change });
  expect(parse({}).data).toMatchObject({ timeLimitMs: null, penalty: "none", opponent: null });
  expect(parse({ startingRung: 5, highestRung: 4 }).error.message).toContain("above the highest");
});

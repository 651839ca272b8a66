import { describe, expect, it } from "vitest";
import { setTherapy } from "../../activities/set/rules";
import { DEFAULT_SET_SETTINGS } from "../../activities/set/settings";
import { reportOn } from "../../activities/space-walking/progress";
import { DEFAULT_WALK_SETTINGS, spaceWalking } from "../../activities/space-walking/rules";
import { simulatedWalker } from "../../activities/space-walking/simulated-walker";
import { begun } from "../../kits/language/testing/play";
import { simulatedPlaySessionId, simulatePlay } from "./simulate";

const assessedAt = (level) => ({ goal: { level, assessment: true } });
const offered = (rules, state) => rules.supervision.offers(state).map(({ name }) => name);

describe("a concept game", () => {
  it("as an assessment, looks the same after right and wrong, and never retries or adapts", () => {
    const sitting = begun({ level: 1, ...assessedAt(3) });
    const seen = [false, false, true, true, true].map((right) => {
      const { canHint, attempt } = sitting.trial();
      sitting.choose(right);
      const { kind, messageKey } = sitting.trial().feedback;
      sitting.settle();
      return [canHint, attempt, kind, messageKey, sitting.view().level];
    });
    expect(seen).toEqual(Array(5).fill([false, 1, "neutral", "game.feedback.neutral", 3]));
    expect(sitting.summary()).toMatchObject({ assessment: true, levelAfter: null });
  });

  it("as teaching, rises to the goal's level, and above it only by a clinician's hand", () => {
    const sitting = begun({ level: 2, trials: 20, goal: { level: 3, assessment: false } });
    sitting.answer("RRRR RRRR RRRR");
    expect(sitting.view().level).toBe(3);
    sitting.send({ type: "override", level: 4 });
    expect(sitting.summary().levelAfter).toBe(4);
  });

  it("summarises how the learner responded", () => {
    const sitting = begun({ template: "single_choice", ...assessedAt(1) });
    sitting.answer("RWPR");
    const [first, wrong] = sitting.events.map(({ payload, detail }) => ({ ...payload, ...detail }));
    const [block] = sitting.summary().teaching;
    expect(block).toMatchObject({
      support: { independent: 2, natural_cue: 1 },
      latenciesMs: [1_000, 1_000],
      confusions: { [wrong.choiceConcepts[1 - wrong.target_index]]: 1 },
    });
    expect(block.exemplars).toContain(first.stimulus_asset_key);
    expect(block.positions.chosen[0] + block.positions.chosen[1]).toBe(3);
  });
});

it("SET as an assessment gives no hint, explanation, retry or opponent", () => {
  const settings = { ...DEFAULT_SET_SETTINGS, opponent: "expert", ...assessedAt(3) };
  let state = setTherapy.start({ seed: 1, settings, progress: setTherapy.initialProgress });
  const events = [];
  const send = (input, at) => {
    const next = setTherapy.step(state, { ...input, at, wall: at });
    state = next.state;
    events.push(...next.events);
    return setTherapy.view(state, "supervisor");
  };
  const { puzzle, opponent } = send({ type: "begin", mode: "touch" }, 0);
  expect([puzzle.canHint, opponent, offered(setTherapy, state)]).toEqual([
    false,
    null,
    ["observe", "prompt"],
  ]);

  const slot = puzzle.cards.findIndex((card) => card !== puzzle.cards[puzzle.answer[0]]);
  const answered = send({ type: "select", slot, mode: "touch", presentation: 1 }, 1_000);
  expect(answered.puzzle.feedback).toMatchObject({ verdict: "noted", broken: [] });
  expect(send({ type: "tick" }, 3_000)).toMatchObject({
    level: 3,
    puzzle: { board: 2, attempt: 1 },
  });
  expect(setTherapy.summarise(events)).toMatchObject({
    assessment: true,
    footing: null,
    blocks: [{ wrong: 1 }],
  });
});

it("Space Walking as an assessment is no harder than the learner's level, and earns nothing", () => {
  const progress = { ...spaceWalking.initialProgress, level: 1 };
  const settings = { ...DEFAULT_WALK_SETTINGS, ...assessedAt(3) };
  const header = { id: simulatedPlaySessionId(1), seed: 1, settings, progress, startedAt: "2026" };
  const walker = simulatedWalker({ stepMs: 1_000 });
  const summary = spaceWalking.summarise([...simulatePlay(spaceWalking, header, null, walker)]);
  expect(summary).toMatchObject({ assessment: true, plan: { level: 1 }, finished: true });
  expect(summary.trials).toBeGreaterThan(42);
  expect(spaceWalking.advance(progress, summary)).toEqual(progress);
  expect(reportOn(summary, header)).toMatchObject({ badges: [], promotedTo: null });
});

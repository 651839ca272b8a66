import { describe, expect, it } from "vitest";
import { setTherapy } from "./rules";
import { TestRound } from "./testing/rounds";

const from = (startingRung, settings = {}) =>
  new TestRound({ startingRung, sets: 50, ...settings });

describe("the ladder", () => {
  it.each([
    ["iiii", 3],
    ["iiiii", 4],
    ["iiwiii", 4],
    ["iiwiiwii", 3],
    ["iiiih", 3],
    ["iiiiw", 3],
    ["www", 3],
    ["wiwihw", 2],
    ["hhhh", 2],
    ["iiiiiiiii", 4],
    ["iiiiiiiiii", 5],
  ])("after %s on rung 3 is on rung %i", (boards, rung) => {
    expect(from(3).play(boards).view.level).toBe(rung);
  });

  it("keeps between rung 1 and the highest, and holds when told to", () => {
    expect(from(1).play("wwwwww").view.level).toBe(1);
    expect(from(3, { highestRung: 3 }).play("iiiiii").view.level).toBe(3);
    const held = from(3, { adapts: false }).play("iiiiiiwwww");
    expect([held.view.level, held.summary.footing]).toEqual([3, null]);
  });

  it("records why the rung changed", () => {
    const round = from(3).play("iiiiiwwww");
    const { presentation } = round.puzzle;
    round.send({ type: "override", level: 99 });
    expect(round.send({ type: "select", slot: 0, mode: "touch", presentation })).toBe(false);
    expect(round.puzzle.cards).toHaveLength(12);
    round.send({ type: "stop", reason: "distress" });
    expect(round.summary.rungChanges.map(({ to, reason }) => `${to} ${reason}`)).toEqual([
      "4 mastered",
      "3 struggling",
      "8 clinician",
      "7 distress",
    ]);
    expect(round.summary.footing.rung).toBe(7);
  });

  it("adds short rounds up, folds a round twice as once, and yields to a clinician's level", () => {
    const { summary } = new TestRound({ sets: 3 }).play("iii");
    const progress = setTherapy.advance(setTherapy.initialProgress, summary);
    expect(setTherapy.advance(progress, summary)).toEqual(progress);
    expect(setTherapy.advance(progress, setTherapy.summarise([]))).toEqual(progress);
    expect(new TestRound({}, progress).play("ii").view.level).toBe(2);
    expect(new TestRound({}, { ...progress, level: 5 }).play("ii").view.level).toBe(5);
    expect(new TestRound({ highestRung: 4 }, { ...progress, level: 5 }).view.level).toBe(4);
  });
});

describe("a wrong claim", () => {
  it("shows what broke the rule until the learner moves on, and returns to the same cards", () => {
    const round = from(7);
    const { cards } = round.puzzle;
    round.claim(false);
    const { broken } = round.events[0].payload;
    expect(broken).not.toEqual([]);
    expect(round.puzzle.feedback).toMatchObject({ verdict: "wrong", broken });
    expect([round.select(0), round.press("continue", 200)]).toEqual([false, false]);
    expect([round.send({ type: "tick" }, 10_000), round.press("continue")]).toEqual([false, true]);
    expect(round.puzzle).toMatchObject({ cards, board: 1, attempt: 2, feedback: null });
  });

  it("leads to the answer at the third time, and the round still ends", () => {
    const round = from(4, { sets: 1, penalty: "point" });
    for (let attempt = 0; attempt < 3; attempt++) {
      round.claim(false);
      round.waitForDeadline();
    }
    expect(round.puzzle.feedback).toMatchObject({ verdict: "shown", broken: [] });
    round.waitForDeadline();
    expect(round.view).toMatchObject({ stopReason: "completed", found: 0, score: -3 });
    expect(round.send({ type: "stop", reason: "fatigue" })).toBe(false);
  });

  it("locks the learner out for five seconds under the time penalty", () => {
    const round = from(1, { penalty: "time" });
    round.claim(false);
    round.press("continue", 1_000);
    expect([round.send({ type: "tick" }, 4_999), round.select(0)]).toEqual([false, false]);
    round.send({ type: "tick" }, 1);
    expect(round.view.phase).toBe("searching");
  });
});

describe("hints", () => {
  it("point at one card and then a second", () => {
    const round = from(6);
    const shown = [1, 2, 3].map(() => round.press("hint") && round.puzzle.hinted);
    const [a, b] = round.puzzle.answer;
    expect(shown).toEqual([[a], [a, b], false]);
  });

  it("rule cards out before giving the third card away", () => {
    const round = from(5);
    round.press("hint");
    expect([round.puzzle.hinted, round.puzzle.ruledOut.length]).toEqual([[], 3]);
    expect(round.select(round.puzzle.ruledOut[0])).toBe(false);
    round.press("hint");
    expect(round.puzzle.hinted).toEqual(round.puzzle.answer);
  });

  it("can be off, or offered without counting as given", () => {
    expect(from(1, { hints: "off" }).press("hint")).toBe(false);
    expect(setTherapy.nextDeadline(from(1).run.state)).toBeNull();
    const round = from(1, { hints: "offered" });
    round.waitForDeadline();
    expect(round.puzzle).toMatchObject({ hintOffered: true, hinted: [], ruledOut: [] });
    round.claim(true);
    expect(round.events[0].payload).toMatchObject({ hints: 0, latencyMs: 22_000 });
  });
});

describe("time", () => {
  it("leaves pauses out of a claim's time, and takes no answer during one", () => {
    const round = from(1, { opponent: "expert", timeLimitMs: 30_000 });
    round.send({ type: "pause" }, 500);
    expect([round.send({ type: "tick" }, 90_000), round.select(0)]).toEqual([false, false]);
    round.send({ type: "resume" });
    round.claim(true);
    expect(round.events).toMatchObject([{ payload: { latencyMs: 2_500, atMs: 2_500 } }]);
  });

  it("ends the round at its limit, though no tick came", () => {
    const round = from(1, { timeLimitMs: 30_000 });
    round.at += 45_000;
    round.select(0);
    expect(round.events).toMatchObject([{ payload: { timeUp: true, atMs: 30_000 } }]);
    expect(round.summary.blocks).toMatchObject([{ firstAttempts: 0, activeMs: 30_000 }]);
  });

  it("gives an unanswered board to the opponent, at its pace", () => {
    const round = from(8, { opponent: "expert", pace: 2 });
    round.waitForDeadline();
    const [{ kind, payload }] = round.events;
    expect([kind, round.puzzle.feedback.verdict]).toEqual(["opponent_claim", "taken"]);
    expect(Math.abs(payload.latencyMs - 9_000)).toBeLessThanOrEqual(3_000);
    expect(round.summary.blocks).toMatchObject([{ firstAttempts: 1, unanswered: 1, setsFound: 0 }]);
  });
});

it("keeps the answer from the learner", () => {
  expect(setTherapy.view(from(8).run.state, "learner").puzzle.answer).toBeNull();
});

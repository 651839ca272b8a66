import { describe, expect, it } from "vitest";
import { setTherapy } from "./rules";
import { addSetTallies } from "./summary";
import { TestRound } from "./testing/rounds";

const tally = (round) => addSetTallies(round.summary.blocks);
const prompt = (round, level) =>
  round.send({ type: "prompt", level, presentation: round.puzzle.presentation });
const undo = (round) => round.send({ type: "undo" }, 3_000);

describe("a person's help", () => {
  it("makes a right claim prompted, and never raises the rung", () => {
    const round = new TestRound().play("iiii");
    prompt(round, "gesture");
    round.play("i");
    expect(tally(round)).toMatchObject({ firstAttempts: 5, independent: 4, hinted: 1 });
    expect(round.summary.blocks[0].latenciesMs).toHaveLength(4);
    expect([round.view.level, round.puzzle.prompt]).toEqual([1, "independent"]);
  });

  it("is recorded in an assessment, in a pause and by a supervising clinician", () => {
    const round = new TestRound({ goal: { level: 2, assessment: true } });
    round.send({ type: "pause" });
    prompt(round, "verbal_cue");
    round.send({ type: "resume" });
    round.play("i").order("prompt", "physical_assistance");
    expect(tally(round.play("i"))).toMatchObject({ independent: 0, hinted: 2 });
  });

  it("keeps a claim that the supporter began apart from the learner's own presses", () => {
    const round = new TestRound({ startingRung: 2 });
    const [first, ...rest] = round.puzzle.answer;
    round.select(first, "pointing");
    for (const slot of rest) round.select(slot);
    expect(round.summary.blocks).toMatchObject([{ condition: { inputMethod: "observed" } }]);
  });
});

describe("undo", () => {
  it("is for entries alone, and acts once", () => {
    const round = new TestRound();
    round.claim(true, "pointing");
    round.waitForDeadline();
    round.claim(true);
    expect(undo(round)).toBe(false);
    round.waitForDeadline();
    round.claim(false, "pointing");
    expect([undo(round), undo(round)]).toEqual([true, false]);
  });

  it("appends a correction that takes back the claim and the rung that it earned", () => {
    const round = new TestRound().play("iiii");
    const [before, { cards }] = [round.summary, round.puzzle];
    round.claim(true, "pointing");
    round.waitForDeadline();
    expect(round.view.level).toBe(2);
    undo(round);
    expect(round.events.slice(4).map(({ kind }) => kind)).toEqual([
      "claim",
      "rung_change",
      "correction",
    ]);
    expect(round.summary).toEqual(before);
    expect(round.view).toMatchObject({ level: 1, found: 4, boardsDone: 4, puzzle: { cards } });

    round.claim(false, "pointing");
    expect(tally(round)).toMatchObject({ firstAttempts: 5, independent: 4, wrong: 1 });
    expect(round.events.at(-1).payload).toMatchObject({ board: 5, attempt: 1, latencyMs: 4_000 });
  });

  it("puts back a level that part of the play session has already moved", () => {
    const footing = { rung: 1, recent: [true, true, true, true] };
    const round = new TestRound({}, { level: 1, footing });
    round.claim(true, "pointing");
    const uploaded = setTherapy.advance(round.header.progress, round.summary);
    undo(round);
    expect([uploaded.level, setTherapy.advance(uploaded, round.summary).level]).toEqual([2, 1]);
  });

  it("does not call independent a learner who copies the set that was shown", () => {
    const outcomes = ["touch", "pointing"].map((mode) => {
      const round = new TestRound();
      round.claim(true, "pointing");
      undo(round);
      round.claim(true, mode);
      return tally(round).independent;
    });
    expect(outcomes).toEqual([0, 1]);
  });

  it("waits for a slip on the last board, and takes back a clinician's entry", () => {
    const round = new TestRound({ sets: 1 });
    round.order("observe", ...round.puzzle.answer);
    round.send({ type: "tick" }, 2_500);
    expect(round.order("undo", round.puzzle.presentation)).toBe(true);
    expect([round.view.phase, round.summary.trials]).toEqual(["searching", 0]);
  });
});

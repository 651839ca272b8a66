import { describe, expect, it } from "vitest";
import { openRound, openSitting } from "./testing/round";

function atFirstRating(options = {}) {
  const sitting = openSitting(options);
  for (const type of ["begin", "space_cleared", "adult_present"]) sitting.send(0, { type });
  return sitting;
}

describe("before a round", () => {
  it("nothing starts until an adult has said that they are present", () => {
    const sitting = openSitting();
    sitting.send(0, { type: "begin" });
    sitting.send(0, { type: "space_cleared" });
    sitting.send(0, { type: "rate", rating: 0 });
    sitting.send(0, { type: "ready", input: "keys", thresholds: null });
    expect(sitting.view().phase).toBe("adult");
  });

  it.each([
    [2, "set_up", null],
    [null, "set_up", null],
    [3, "ended", "symptoms"],
  ])("a rating of %s, with a limit of 2, leads to %s", (rating, phase, concern) => {
    const sitting = atFirstRating({ symptomLimit: 2 });
    sitting.send(0, { type: "rate", rating });
    expect(sitting.view().phase).toBe(phase);
    expect(sitting.summary()).toMatchObject({ concern, ratingBefore: rating, begun: false });
  });
});

describe("play pauses", () => {
  it("after ten seconds without moving, but not while the player is trying", () => {
    const round = openRound();
    round.send(9_000, { type: "moving" });
    expect(round.deadline()).toBe(19_000);
    round.send(19_000, { type: "tick" });
    expect(round.view()).toMatchObject({ phase: "paused", pausedBy: "still" });
  });

  it("when the player leaves the picture, and only an adult carries on", () => {
    const round = openRound();
    round.send(1_000, { type: "lost", agoMs: 0 });
    round.send(round.deadline(), { type: "tick" });
    round.send(8_000, { type: "found" });
    expect(round.view()).toMatchObject({ phase: "paused", pausedBy: "away" });
    expect(round.deadline()).toBeNull();
  });

  it("and counts down again only once the camera sees the player", () => {
    const round = openRound();
    round.send(1_000, { type: "pause" });
    round.send(2_000, { type: "lost", agoMs: 0 });
    round.send(3_000, { type: "resume" });
    expect(round.deadline()).toBeNull();
    round.send(20_000, { type: "found" });
    expect(round.deadline()).toBe(23_000);
  });
});

describe("Stop", () => {
  function stopped(reason) {
    const round = openRound();
    round.move(1_000);
    round.send(1_500, { type: "stop", reason });
    return round;
  }

  it("saves the round at once, then asks about dizziness", () => {
    const round = stopped("learner_stop");
    expect(round.summary()).toMatchObject({ trials: 1, clockMs: 1_500, stopReason: null });
    round.send(3_000, { type: "rate", rating: 1 });
    expect(round.summary()).toMatchObject({ stopReason: "learner_stop", ratingAfter: 1 });
  });

  it.each(["learner_stop", "interrupted"])(
    "keeps its reason if %s skips the question",
    (reason) => {
      const round = stopped("fatigue");
      round.send(3_000, { type: "stop", reason });
      expect(round.summary()).toMatchObject({ stopReason: "fatigue", ratingAfter: null });
    },
  );

  it.each(["distress", "interrupted"])("asks nothing after %s", (reason) => {
    expect(stopped(reason).summary()).toMatchObject({ trials: 1, stopReason: reason });
  });

  it("works during set-up", () => {
    const sitting = atFirstRating();
    sitting.send(0, { type: "stop", reason: "learner_stop" });
    expect(sitting.summary()).toMatchObject({ stopReason: "learner_stop", begun: false });
  });
});

describe.each(["fall", "near_fall"])("a %s", (concern) => {
  it("ends play at once, and keeps the steps made", () => {
    const round = openRound();
    round.move(1_000);
    round.send(1_500, { type: "incident", concern });
    expect(round.summary()).toMatchObject({ concern, trials: 1, stopReason: "distress" });
    const over = round.state();
    round.send(2_000, { type: "stop", reason: "interrupted" });
    expect(round.state()).toBe(over);
  });

  it("can be reported after Stop", () => {
    const round = openRound();
    round.send(1_000, { type: "stop", reason: "learner_stop" });
    round.send(9_000, { type: "incident", concern });
    expect(round.summary()).toMatchObject({ concern, stopReason: "learner_stop" });
  });
});

describe("an open report of a fall", () => {
  function reporting(...stops) {
    const round = openRound();
    round.move(1_000);
    round.send(1_500, { type: "incident_opened" });
    for (const reason of stops) round.send(2_000, { type: "stop", reason });
    return round;
  }

  it("pauses play, which cannot resume until it is closed", () => {
    const round = reporting();
    round.send(2_000, { type: "resume" });
    expect(round.view()).toMatchObject({ phase: "paused", reporting: true });
    round.send(3_000, { type: "incident_closed" });
    round.send(3_000, { type: "resume" });
    expect(round.view()).toMatchObject({ phase: "countdown", reporting: false });
  });

  it("outlasts a supervising clinician's Stop and Distress", () => {
    const round = reporting("clinician_stop", "distress");
    round.send(9_000, { type: "incident", concern: "fall" });
    expect(round.summary()).toMatchObject({
      concern: "fall",
      stopReason: "distress",
      trials: 1,
      clockMs: 1_500,
    });
  });

  it.each([{ type: "incident_closed" }, { type: "stop", reason: "interrupted" }])(
    "gives way to a waiting Distress on $type",
    (input) => {
      const round = reporting("distress", "clinician_stop");
      round.send(9_000, input);
      expect(round.summary()).toMatchObject({ concern: null, stopReason: "distress" });
      expect(round.events.filter(({ kind }) => kind === "stop")).toHaveLength(1);
    },
  );

  it("asks about dizziness once it gives way to a Stop", () => {
    const round = reporting("clinician_stop");
    round.send(3_000, { type: "incident_closed" });
    round.send(4_000, { type: "rate", rating: 1 });
    expect(round.summary()).toMatchObject({ stopReason: "clinician_stop", ratingAfter: 1 });
  });

  it("is closed by Stop on the device itself", () => {
    expect(reporting("learner_stop").view()).toMatchObject({
      phase: "rating_after",
      reporting: false,
    });
  });
});

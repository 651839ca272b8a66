import { describe, expect, it } from "vitest";
import { openRandom } from "../../engine/random";
import { STOP_REASONS } from "../../engine/vocabulary";
import { openRound, openSitting, walk } from "./testing/round";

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
    [3, "ended", "symptoms"],
  ])("a rating of %s, with a limit of 2, leads to %s", (rating, phase, concern) => {
    const sitting = atFirstRating({ symptomLimit: 2 });
    sitting.send(0, { type: "rate", rating });
    expect(sitting.view().phase).toBe(phase);
    expect(sitting.summary()).toMatchObject({ concern, ratingBefore: rating, begun: false });
  });
});

describe("a player who cannot rate their dizziness", () => {
  function unsure() {
    const sitting = atFirstRating({ symptomLimit: 2 });
    sitting.send(0, { type: "rate", rating: null });
    return sitting;
  }

  it("passes the question to the adult", () => {
    expect(unsure().view()).toMatchObject({ phase: "rating_before", askingAdult: true });
  });

  it.each([
    [1, "set_up", null, ["before"]],
    [3, "ended", "symptoms", ["before"]],
    [null, "set_up", null, undefined],
  ])("whose answer of %s leads to %s", (rating, phase, concern, ratedByAdult) => {
    const sitting = unsure();
    sitting.send(0, { type: "rate", rating });
    expect(sitting.view()).toMatchObject({ phase, askingAdult: false });
    expect(sitting.summary()).toMatchObject({ concern, ratingBefore: rating });
    expect(sitting.summary().ratedByAdult).toEqual(ratedByAdult);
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

  it("pauses play, which cannot resume until it is withdrawn", () => {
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

  it.each([
    [{ type: "incident_closed" }, null],
    [{ type: "stop", reason: "interrupted" }, "possible_fall"],
  ])("gives way to a waiting Distress on %j", (input, concern) => {
    const round = reporting("distress", "clinician_stop");
    round.send(9_000, input);
    expect(round.summary()).toMatchObject({ concern, stopReason: "distress" });
    expect(round.events.filter(({ kind }) => kind === "stop")).toHaveLength(1);
  });

  it("asks about dizziness once it gives way to a Stop", () => {
    const round = reporting("clinician_stop");
    round.send(3_000, { type: "incident_closed" });
    round.send(4_000, { type: "rate", rating: 1 });
    expect(round.summary()).toMatchObject({ stopReason: "clinician_stop", ratingAfter: 1 });
  });

  it("is a concern as soon as it is opened, and none once it is withdrawn", () => {
    const round = reporting();
    expect(round.summary()).toMatchObject({ concern: "possible_fall", stopReason: null });
    round.send(3_000, { type: "incident_closed" });
    expect(round.summary()).toMatchObject({ concern: null, reports: { opened: 1, withdrawn: 1 } });
    round.send(4_000, { type: "incident_opened" });
    expect(round.summary().concern).toBe("possible_fall");
  });

  it.each(["learner_stop", "fatigue", "interrupted"])("stands after %s ends play", (reason) => {
    expect(reporting(reason).summary()).toMatchObject({
      concern: "possible_fall",
      stopReason: reason,
      trials: 1,
    });
  });

  it("stands through any inputs but its withdrawal, wherever it was opened", () => {
    const inputs = [
      ...["begin", "space_cleared", "adult_present", "pause", "resume", "tick", "moving"].map(
        (type) => ({ type }),
      ),
      ...[0, null].map((rating) => ({ type: "rate", rating })),
      { type: "ready", input: "supporter", thresholds: null },
      { type: "confirm", cue: 1 },
      ...STOP_REASONS.slice(1).map((reason) => ({ type: "stop", reason })),
    ];
    const whole = walk({ stepMs: 9_000, input: "supporter" }).flatMap((event) => event.inputs);
    const random = openRandom(5);
    for (let turn = 0; turn < 300; turn++) {
      const sitting = openSitting();
      for (const input of whole.slice(0, turn % whole.length)) sitting.send(input.at, input);
      let at = whole[turn % whole.length].at - 1;
      sitting.send(at, { type: "incident_opened" });
      for (let sent = 0; sent < 6; sent++) {
        at += 5_000;
        sitting.send(at, inputs[Math.floor(random.next() * inputs.length)]);
        expect(sitting.summary().concern).toBe("possible_fall");
      }
      sitting.send(at, { type: "stop", reason: "interrupted" });
      expect(sitting.view().phase).toBe("ended");
      expect(sitting.summary().concern).toBe("possible_fall");
    }
  });
});

it.each([
  [{ type: "incident", concern: "near_fall" }, "near_fall"],
  [{ type: "stop", reason: "interrupted" }, "possible_fall"],
  [{ type: "incident_closed" }, null],
])("a report from outside the game ends on %j, with nothing played", (input, concern) => {
  const sitting = openSitting();
  sitting.send(0, { type: "incident_opened" });
  sitting.send(1_000, input);
  expect(sitting.view().phase).toBe("ended");
  expect(sitting.summary()).toMatchObject({ concern, reportOnly: true, begun: false, plan: null });
});

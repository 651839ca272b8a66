import { describe, expect, it } from "vitest";
import { effectOf } from "./effect";
import { flagsOf } from "./flags";
import { foldGoal } from "./fold";
import { restartIn } from "./rules";

const DAY_MS = 86_400_000;
const criterion = { target: 0.8, trials: 10, days: 3, level: 3, baselineSessions: 3 };
const goal = { measure: "set_accuracy", criterion };

const sample = (score, { trials = 10, level = 3, ...way } = {}) => ({
  level,
  way: { inputMethod: "direct", ...way },
  score,
  base: trials,
  trials,
  chance: 0.25,
  unfit: level < 3 ? "lower_level" : null,
  against: { score: 0, base: trials - score },
});

/** One play session a day. A number is a score out of ten, with the clinician. */
function follow(...days) {
  const steps = days.map((step, day) => {
    const given = typeof step === "number" ? { samples: [sample(step)] } : step;
    const at = (given.onDay ?? day) * DAY_MS + day;
    if (!given.samples) return { at, hold: false, reason: "", by: "Test", ...given };
    const usual = { company: "clinician", assessment: false, completed: true };
    return { ...usual, phase: null, baselineAt: null, at, day: `${given.onDay ?? day}`, ...given };
  });
  let present = goal;
  const earlier = steps.flatMap(({ at: until, edit }) => {
    if (!edit) return [];
    const replaced = present.criterion;
    present = { ...goal, criterion: { ...replaced, ...edit } };
    return { until, criterion: replaced };
  });
  const course = foldGoal(present, {
    setAt: 0,
    sessions: steps.filter((step) => step.samples),
    decisions: steps.filter((step) => !step.samples && !step.edit),
    earlier,
    probes: [],
    targets: [],
  });
  return {
    ...course,
    reasons: course.changes.map(({ reason }) => reason.code),
    dealt: course.points.map(({ sessions }) => sessions[0].phase),
    flags: flagsOf(present, course),
    restartedBy: restartIn(present, course.stint),
    effect: effectOf(course),
  };
}

const tested = (score) => ({ samples: [sample(score)], assessment: true });
const atHome = (score) => ({ samples: [sample(score)], company: "supporter" });
const day = (...samples) => ({ samples });
const BASELINE = [tested(3), tested(3), tested(4)];
const taught = (...days) => follow(...BASELINE, ...days);
const CONFIRM = { phase: null };

describe("a baseline", () => {
  it("takes three play sessions that were played as one", () => {
    expect(follow(tested(3), 9, tested(3)).phase).toBe("baseline");
    expect(taught().changes).toMatchObject([{ to: "teaching", reason: { sessions: 3 } }]);
  });

  it("does not count a play session that was abandoned early", () => {
    const glance = { samples: [sample(1, { trials: 2 })], assessment: true, completed: false };
    expect(follow(tested(3), tested(3), glance).phase).toBe("baseline");
  });

  it("keeps what an offline device went on assessing", () => {
    expect(taught(tested(2), 8).dealt).toEqual([
      "baseline",
      "baseline",
      "baseline",
      "baseline",
      "teaching",
    ]);
  });

  it("is not ended by a device that still teaches as it was told before", () => {
    const sent = (baselineAt) => ({ samples: [sample(5)], baselineAt });
    expect(follow(tested(3), sent(-1)).phase).toBe("baseline");
    const again = [sent(0), { phase: "baseline" }, tested(3)];
    expect(taught(...again, sent(0)).phase).toBe("baseline");
    expect(taught(...again, sent(4 * DAY_MS + 4)).reasons.at(-1)).toBe("baseline_short");
  });

  it("is flagged when it meets the goal already", () => {
    expect(follow(tested(9), tested(8), tested(10)).flags).toEqual(["baseline_met"]);
  });
});

describe("mastery", () => {
  it.each([
    ["three days at the target", [8, 8, 8], "generalisation"],
    ["a day on a higher level", [8, day(sample(8, { level: 4 })), 8], "generalisation"],
    ["two days", [10, 10], "teaching"],
    ["a day just under", [8, 7, 8, 8], "teaching"],
    ["a day of seven trials", [8, day(sample(7, { trials: 7 })), 8, 8], "teaching"],
    [
      "a day that two more misses could not spoil",
      [8, day(sample(8, { trials: 8 })), 8],
      "generalisation",
    ],
    [
      "misses on an easier level",
      [10, 10, day(sample(10), sample(0, { trials: 8, level: 1 }))],
      "teaching",
    ],
    [
      "successes on an easier level",
      [10, 10, day(sample(7), sample(30, { trials: 30, level: 2 }))],
      "teaching",
    ],
    [
      "a poor afternoon that was dealt as maintenance",
      [8, 8, 10, { ...tested(0), phase: "maintenance", onDay: 5 }],
      "teaching",
    ],
    ["a day on a lower level", [8, day(sample(10, { level: 2 })), 8, 8], "teaching"],
    ["three play sessions on two days", [8, 8, { ...day(sample(8)), onDay: 4 }], "teaching"],
    ["a poor afternoon", [8, 8, 10, { ...day(sample(4)), onDay: 5 }], "teaching"],
    [
      "misses by another input",
      [8, 8, day(sample(10), sample(0, { trials: 4, inputMethod: "observed" }))],
      "teaching",
    ],
  ])("after %s", (_, days, phase) => {
    expect(taught(...days).phase).toBe(phase);
  });

  it.each([
    ["targets", ["ball", "cup"]],
    ["instructionForm", "written"],
    ["inputMethod", "switch"],
  ])("is counted afresh, and says so, after a change of %s", (facet, value) => {
    const other = day(sample(9, { [facet]: value }));
    const { phase, flags, restartedBy } = taught(8, 8, other);
    expect([phase, flags, restartedBy]).toEqual(["teaching", ["unlike_days"], facet]);
    expect(taught(8, 8, other, other, other).phase).toBe("generalisation");
  });

  it("shown only at home awaits confirmation, which lapses if that play is taken away", () => {
    const home = [atHome(9), atHome(9), atHome(9)];
    expect(taught(...home)).toMatchObject({ phase: "teaching", flags: ["awaits_confirmation"] });
    expect(taught(...home, CONFIRM).reasons).toEqual(["baseline_complete", "confirmed"]);
    expect(taught(...home.slice(1), CONFIRM).phase).toBe("teaching");
    expect(taught(...home, 9).phase).toBe("generalisation");
  });

  it("is not vouched for by a moment with the clinician", () => {
    const visit = { ...day(sample(1, { trials: 1 })), onDay: 5 };
    expect(taught(atHome(9), atHome(9), atHome(9), visit).flags).toEqual(["awaits_confirmation"]);
  });

  it("is left to the clinician when the days' dates are uncertain", () => {
    const unsure = { samples: [sample(9)], dateUncertain: true };
    expect(taught(9, unsure, 9).flags).toEqual(["uncertain_days"]);
    expect(taught(9, unsure, 9, CONFIRM).phase).toBe("generalisation");
  });

  it("needs a day more after a late, narrow pass, if the criterion says so", () => {
    const checked = (...days) => taught({ edit: { luckCheck: true } }, ...days);
    expect(checked(6, 5, 6, 8, 9, 8).flags).toEqual(["could_be_luck"]);
    for (const days of [
      [6, 5, 8, 8, 8],
      [6, 5, 6, 9, 9, 9],
      [6, 5, 6, 8, 8, 8, 8],
      [6, 5, 6, 8, 8, 8, CONFIRM],
    ]) {
      expect(checked(...days).phase).toBe("generalisation");
    }
    expect(taught(6, 5, 6, 8, 8, 8).phase).toBe("generalisation");
  });

  it("is not maintained by days that a device went on teaching", () => {
    const { phase, flags, dealt } = taught(8, 9, 9, atHome(9), 9, 9, 9);
    expect([phase, flags, dealt.at(-1)]).toEqual(["maintenance", [], "generalisation"]);
  });

  it("generalises when it is met at home, and is then watched", () => {
    const mastered = [8, 9, 9, atHome(9)];
    expect(taught(...mastered).reasons.at(-1)).toBe("met_at_home");
    expect(taught(...mastered, tested(9), tested(7)).flags).toEqual([]);
    expect(taught(...mastered, tested(9), tested(8), tested(8)).flags).toEqual(["maintained"]);
    expect(taught(...mastered, tested(7), tested(6))).toMatchObject({
      phase: "maintenance",
      flags: ["regressing"],
    });
  });
});

describe("a clinician", () => {
  it("can skip the baseline, or send a goal back to gather its evidence afresh", () => {
    expect(follow({ phase: "teaching" }, 8, 8, 8).phase).toBe("generalisation");
    expect(taught(8, 8, 8, { phase: "teaching" }, 8, 8).phase).toBe("teaching");
  });

  it("can hold a phase, and it moves once released", () => {
    const held = [{ phase: "teaching", hold: true }, 8, 8, 8];
    expect(taught(...held)).toMatchObject({ phase: "teaching", flags: ["ready_to_advance"] });
    expect(taught(...held, { phase: "teaching" }).phase).toBe("generalisation");
  });
});

describe("an edit", () => {
  it("does not judge earlier days again", () => {
    const lowered = [7, 7, 7, 7, { edit: { target: 0.7 } }];
    expect(taught(...lowered).points.at(-1).shortfall).toBe("below_target");
    expect(taught(...lowered, 7, 7).phase).toBe("teaching");
    expect(taught(...lowered, 7, 7, 7).phase).toBe("generalisation");
    expect(taught(8, 8, 8, { edit: { target: 1 } }).phase).toBe("generalisation");
  });

  it("that asks for more counts the days afresh", () => {
    const raised = [8, 8, { edit: { target: 0.9 } }, 9];
    expect(taught(...raised)).toMatchObject({
      phase: "teaching",
      restartedBy: "criterion",
      flags: [],
    });
    expect(taught(...raised, 9, 9).phase).toBe("generalisation");
  });

  it("that asks for fewer days moves the goal when it is made", () => {
    const { changes } = taught(8, 8, { edit: { days: 2 } });
    expect(changes.at(-1)).toMatchObject({ to: "generalisation", at: 5 * DAY_MS + 5 });
  });
});

it("play keeps its phase when a day that led to it is taken away", () => {
  const kept = { ...tested(5), phase: "maintenance" };
  expect(taught(8, 8, kept)).toMatchObject({ phase: "teaching", dealt: { 5: "maintenance" } });
  // The same for play that says only that it was an assessment.
  expect(taught(5, 8, 8, tested(5)).dealt.at(-1)).toBe("maintenance");
});

/** Right on the easier level, and then wrong on the goal's, as adaptation deals a guesser. */
const bouncing = (right) => day(sample(6, { trials: 6, level: 2 }), sample(right, { trials: 4 }));

describe("teaching is flagged", () => {
  const easier = (score, level = 2) => day(sample(score, { level }));
  const bySwitch = day(sample(3, { inputMethod: "switch" }));
  const unsure = { samples: [sample(5)], dateUncertain: true };
  it.each([
    ["as stalled", [5, 5, 6, 5, 5, 6, 5, 5], ["stalled"]],
    ["as stalled through one good day", [5, 5, 6, 5, 5, 6, 5, 8], ["stalled"]],
    ["as stalled when every day is short", Array(12).fill(bouncing(0)), ["stalled"]],
    ["as stalled below the goal's level", Array(8).fill(easier(5)), ["stalled"]],
    [
      "for its game, with too few cards",
      Array(8).fill(day({ ...sample(9), unfit: "too_few_cards" })),
      ["cannot_count"],
    ],
    ["as too short", Array(8).fill(day(sample(6, { trials: 6 }))), ["too_short"]],
    ["not while it rises", [3, 4, 4, 5, 5, 6, 6, 7], []],
    ["not while the level rises", [1, 1, 1, 1, 1, 2, 2, 2].map((level) => easier(6, level)), []],
    ["not on uncertain dates", Array(8).fill(unsure), []],
    ["as regressing", [7, 7, 7, 5, 5, 5], ["regressing"]],
    [
      "as regressing when the level falls",
      [7, 7, 7, easier(5), easier(5), easier(5)],
      ["regressing"],
    ],
    ["not for a change of input", [7, 7, 7, bySwitch, bySwitch, bySwitch], []],
  ])("%s", (_, days, flags) => {
    expect(taught(...days).flags).toEqual(flags);
  });
});

describe("effect sizes", () => {
  it("compare the baseline with every day since", () => {
    const baseline = [3, 3, 4, 5].map(tested);
    expect(follow(...baseline, 4, 5, 6, 7, 7).effect.sizes).toMatchObject({ tauU: 0.55, nap: 0.9 });
    const { effect } = follow(...baseline, 4, 5, day(sample(9, { level: 2 })), 6, 7, 7);
    expect(effect).toMatchObject({ days: 6, daysAtZero: 1, sizes: { nap: 18 / 24 } });
  });

  it("keep the short days that misses make, so that the best five do not speak for fifteen", () => {
    const best = [5, 4, 5, 4, 5];
    const { effect } = taught(
      ...best,
      ...Array(5).fill(bouncing(0)),
      ...Array(5).fill(bouncing(1)),
    );
    expect(effect).toMatchObject({ days: 15, sizes: { nap: 14 / 45, verdict: "unclear" } });
  });

  const spoken = (score) => day(sample(score, { inputMethod: "observed" }));
  it.each([
    ["improved", [6, 7, 7, 6, 7]],
    ["improved", [8, 8, 8, 9, 9]],
    ["unclear", [4, 5, 3, 5, 5]],
    ["unclear", Array(9).fill(day(sample(5, { level: 1 })))],
    ["unlike", [7, 7, 7, 7].map(spoken)],
    ["rising", [0, 1, 2, 3, 4, 5, 6, 7]],
    ["declined", [1, 0, 2, 1, 1]],
    ["unclear", Array(5).fill(day(sample(1, { level: 5 })))],
  ])("are called %s", (verdict, days) => {
    expect(taught(...days).effect.sizes.verdict).toBe(verdict);
  });

  it("are withheld with fewer than three points", () => {
    expect(taught(6, 7).effect).toMatchObject({ days: 2, sizes: null });
  });
});

describe("a goal with picture cards", () => {
  const cards = { measure: "word_comprehension", criterion: { ...criterion, exemplars: 0 } };
  const sitting = (targets, day) => ({
    at: day,
    day: `${day}`,
    company: "clinician",
    samples: [sample(9, { targets })],
  });
  const probe = (conceptKey, at) => ({ at, conceptKey, independent: true });
  const OLD = ["apple", "milk"];
  const mastered = {
    decisions: [{ at: 0, phase: "teaching", hold: false }],
    sessions: [1, 2, 3].map((day) => sitting(OLD, day)),
    probes: [],
    earlier: [],
    targets: OLD,
  };

  it("does not hand its mastery on to new targets", () => {
    const NEW = ["ball", "cup"];
    const course = foldGoal(cards, {
      ...mastered,
      sessions: [...mastered.sessions, sitting(NEW, 4)],
      probes: NEW.map((key) => probe(key, 5)),
      targets: NEW,
    });
    expect(course).toMatchObject({ phase: "generalisation", targets: OLD });
    expect(course.points.at(-1).shortfall).toBe("other_targets");
    expect(flagsOf(cards, course)).toEqual(["retargeted", "needs_probe"]);
  });

  it("needs new probes once it is sent back from maintenance", () => {
    const probed = { ...mastered, probes: OLD.map((key) => probe(key, 4)) };
    expect(foldGoal(cards, probed).phase).toBe("maintenance");
    const decisions = [...mastered.decisions, { at: 5, phase: "generalisation", hold: false }];
    expect(foldGoal(cards, { ...probed, decisions }).finding.wait).toBe("needs_probe");
  });
});

import { describe, expect, it } from "vitest";
import { effectOf } from "./effect";
import { flagsOf } from "./flags";
import { foldGoal } from "./fold";
import { restartIn } from "./rules";

const DAY_MS = 86_400_000;
const criterion = { target: 0.8, trials: 10, days: 3, level: 3, baselineSessions: 3 };
const goal = { measure: "set_accuracy", criterion };

const sample = (score, { trials = 10, level = 3, inputMethod = "direct" } = {}) => ({
  condition: { level, inputMethod },
  score,
  base: trials,
  trials,
  byChance: trials / 4,
  unfit: level < 3 ? "lower_level" : null,
});

/** One play session a day. A number is a score out of ten, with the clinician. */
function follow(...days) {
  const steps = days.map((step, day) => {
    const given = typeof step === "number" ? { samples: [sample(step)] } : step;
    const at = (given.onDay ?? day) * DAY_MS + day;
    if (!given.samples) return { at, hold: false, reason: "", by: "Test", ...given };
    const usual = { company: "clinician", assessment: false, completed: true, sides: null };
    return { ...usual, taughtAfter: null, at, day: `${given.onDay ?? day}`, ...given };
  });
  const course = foldGoal(goal, {
    setAt: 0,
    sittings: steps.filter((step) => step.samples),
    decisions: steps.filter((step) => !step.samples),
    probes: [],
    targets: [],
  });
  const reasons = course.changes.map(({ reason }) => reason.code);
  return { ...course, reasons, flags: flagsOf(goal, course) };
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
    const phases = taught(tested(2), 8).points.map(({ phase }) => phase);
    expect(phases).toEqual(["baseline", "baseline", "baseline", "baseline", "teaching"]);
  });

  it("is not ended by a device that still teaches as it was told before", () => {
    const sent = (taughtAfter) => ({ samples: [sample(5)], taughtAfter });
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
    ["a day of nine trials", [8, day(sample(9, { trials: 9 })), 8, 8], "teaching"],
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
    const other = day({ ...sample(9), condition: { ...sample(9).condition, [facet]: value } });
    const { phase, flags, stint } = taught(8, 8, other);
    expect([phase, flags, restartIn(stint)]).toEqual(["teaching", ["unlike_days"], facet]);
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

describe("teaching is flagged", () => {
  const easier = day(sample(9, { level: 2 }));
  const bySwitch = day(sample(3, { inputMethod: "switch" }));
  it.each([
    ["as stalled", [5, 5, 6, 5, 5, 6, 5, 5], ["stalled"]],
    ["not for too few cards", Array(8).fill(day({ ...sample(9), unfit: "too_few_cards" })), []],
    ["not while it rises", [3, 4, 4, 5, 5, 6, 6, 7], []],
    ["as regressing", [7, 7, 7, 5, 5, 5], ["regressing"]],
    ["as regressing when the level falls", [7, 7, 7, easier, easier, easier], ["regressing"]],
    ["not for a change of input", [7, 7, 7, bySwitch, bySwitch, bySwitch], []],
  ])("%s", (_, days, flags) => {
    expect(taught(...days).flags).toEqual(flags);
  });
});

describe("effect sizes", () => {
  const effectIn = (...days) => effectOf(criterion, follow(...days).points);

  it("compare the baseline with teaching under its own condition", () => {
    const baseline = [3, 3, 4, 5].map(tested);
    const { sizes, leftOut } = effectIn(...baseline, 4, 5, day(sample(9, { level: 2 })), 6, 7, 7);
    expect([sizes.tauU, sizes.nap, leftOut]).toEqual([0.55, 18 / 20, 1]);
  });

  it("are withheld with fewer than three points", () => {
    expect(effectIn(...BASELINE, 6, 7)).toMatchObject({ teachingPoints: 2, sizes: null });
  });
});

describe("a goal with picture cards", () => {
  const cards = { measure: "word_comprehension", criterion: { ...criterion, exemplars: 0 } };
  const sitting = (targets, day) => ({
    at: day,
    day: `${day}`,
    company: "clinician",
    samples: [{ ...sample(9), condition: { level: 3, targets } }],
  });
  const probe = (conceptKey, at) => ({ at, conceptKey, independent: true });
  const OLD = ["apple", "milk"];
  const mastered = {
    decisions: [{ at: 0, phase: "teaching", hold: false }],
    sittings: [1, 2, 3].map((day) => sitting(OLD, day)),
    probes: [],
    targets: OLD,
  };

  it("does not hand its mastery on to new targets", () => {
    const NEW = ["ball", "cup"];
    const course = foldGoal(cards, {
      ...mastered,
      sittings: [...mastered.sittings, sitting(NEW, 4)],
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

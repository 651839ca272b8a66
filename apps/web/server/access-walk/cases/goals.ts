import { setGoal } from "@playpath/clinic";
import { defaultCriterion } from "@playpath/clinic/inputs";
import { planFor } from "@playpath/clinic/testing";
import { byId, ONE_LEARNER } from "../callers";

const GOAL = {
  measure: "word_comprehension",
  criterion: defaultCriterion("word_comprehension", planFor().settings, null),
  targetDate: "2999-01-01",
};

const ofGoal = (extra, statuses = ONE_LEARNER) => [
  statuses,
  async ({ owner, ids }) => ({ ...(await setGoal(owner, { ...ids, ...GOAL })), ...extra }),
];

export const cases = {
  "goals.acknowledgeRework": ofGoal({}),
  "goals.choosePhase": ofGoal({ phase: "teaching", hold: false, reason: "Assessed on paper" }),
  "goals.confirm": ofGoal({}, { ...ONE_LEARNER, owner: 409 }),
  "goals.edit": ofGoal(GOAL),
  "goals.list": byId(),
  "goals.set": byId(GOAL),
  "goals.setClosed": ofGoal({ closed: true }),
};

import { editLearner, readLearner, readNeeds } from "@playpath/clinic";
import { LEARNER, planFor } from "@playpath/clinic/testing";
import { DEFAULT_ACCESS_PROFILE } from "@playpath/game-core";
import { byId, CASELOAD, DEVICES, everyone, ONE_LEARNER } from "../callers";

const NO_SAFEGUARDS = {
  excludedConcepts: [],
  excludedCategories: [],
  precaution: "",
  offlineDays: 14,
};

const asRead = (part, values) => [
  ONE_LEARNER,
  async ({ owner, ids: { learnerId } }) => {
    const { version: details } = await readLearner(owner, learnerId);
    const { versions } = await readNeeds(owner, learnerId);
    return { ...values, learnerId, version: { ...versions, details }[part] };
  },
];

/** The list is of the first few matches, and the owner has many learners of one name. */
async function findable({ owner, ids: { learnerId } }) {
  const { version } = await readLearner(owner, learnerId);
  const reference = learnerId.slice(0, 8);
  await editLearner(owner, learnerId, { ...LEARNER, reference }, version);
  return { q: reference };
}

export const cases = {
  "history.exclude": byId({ reason: "Unwell" }),
  "history.get": byId(),
  "history.list": byId(),
  "history.markConcernSeen": byId(),
  "history.setAside": byId(),
  "history.dismissQuarantined": byId({ through: "2026-01-01T09:00:00.000Z" }),
  "history.markLostConcernSeen": byId({ playSessionId: "5b0c2f5e-7a49-4c1b-9d53-0e6f1c8a2b74" }),
  "history.settleHeld": byId({ accept: true }),
  "learners.add": [CASELOAD, () => LEARNER],
  "learners.edit": asRead("details", LEARNER),
  "learners.get": byId(),
  "learners.list": [CASELOAD, findable, "owner"],
  "learners.sampleGame": byId(),
  "learners.needs": byId(),
  "learners.setAccessProfile": asRead("accessProfile", { accessProfile: DEFAULT_ACCESS_PROFILE }),
  "learners.setSafeguards": asRead("safeguards", NO_SAFEGUARDS),
  "learners.similar": [CASELOAD, () => LEARNER],
  "links.devices": byId(),
  "links.get": byId(),
  "links.playHere": byId(),
  "links.replace": byId(),
  "links.revoke": byId(),
  "play.avatar": [DEVICES, () => ({ taken: [] })],
  "play.pair": [everyone(404), () => ({ token: "not a token" })],
  "play.program": [DEVICES, undefined, "ownDevice"],
  "play.received": [DEVICES, () => ({ fingerprint: "0".repeat(64) })],
  "play.upload": [{ ...DEVICES, revokedDevice: 200 }, ({ played }) => played],
  "programs.assign": byId({ activity: "concepts", plans: [planFor()], acknowledgePilot: true }),
  "programs.get": byId(),
  "programs.reorder": [
    ONE_LEARNER,
    ({ ids }) => ({ ...ids, order: [ids.assignmentId], from: [ids.assignmentId] }),
  ],
  "programs.revise": byId({ revision: 1, plan: planFor(), acknowledgePilot: true }),
  "programs.sendEarly": byId(),
  "programs.setLevel": byId({ revision: 1, level: 1 }),
  "programs.setPaused": byId({ revision: 1, paused: true }),
  "programs.setRemoved": byId({ revision: 1, removed: true }),
  "today.concerns": [CASELOAD],
  "today.get": [CASELOAD, undefined, "owner"],
};

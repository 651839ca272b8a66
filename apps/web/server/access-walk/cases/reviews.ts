import { readReviewQueue } from "@playpath/clinic";
import { ADMINS, ANY_STAFF, byId } from "../callers";

const MILK = { kind: "concept", key: "milk" };

const subjectOf = async ({ owner }) =>
  (await readReviewQueue(owner)).items.find(({ subject }) => subject.key === "milk").subject;
const release = (extra) => async (scene) => ({
  ...MILK,
  checksum: (await subjectOf(scene)).version,
  ...extra,
});

/** The cases share a clinic, so the admin's change is one that is refused or changes nothing. */
const UNKNOWN = { ...MILK, checksum: "0".repeat(64), reason: "Test" };
const ADMINS_NOT_FOUND = { ...ADMINS, admin: 404 };

export const cases = {
  "reviews.queue": [ANY_STAFF],
  "reviews.subject": [ANY_STAFF, subjectOf],
  "reviews.tryout": [
    ANY_STAFF,
    async (scene) => ({ subject: await subjectOf(scene), game: "probe", language: "en" }),
  ],
  // No role can sign without the discipline, and nobody here holds one.
  "reviews.sign": [
    { ...ADMINS, admin: 403 },
    async (scene) => ({
      decisions: [
        {
          subject: await subjectOf(scene),
          discipline: "privacy",
          verdict: "changes_requested",
          checked: [],
          comment: "Test",
        },
      ],
    }),
  ],
  "reviews.setOwner": [ADMINS, () => ({ discipline: "privacy", subjects: [MILK], staffId: null })],
  "releases.history": [ANY_STAFF, () => MILK],
  "releases.get": [ANY_STAFF, release()],
  "releases.impact": [ADMINS, release({ action: "withdraw" })],
  "releases.withdraw": [ADMINS_NOT_FOUND, () => UNKNOWN],
  "releases.rollBack": [ADMINS_NOT_FOUND, () => UNKNOWN],
  "releases.reinstate": [
    ADMINS,
    async (scene) => ({ ...MILK, checksums: [(await subjectOf(scene)).version] }),
  ],
  "pilots.policy": [ANY_STAFF],
  "pilots.impactOfForbidding": [ADMINS],
  "pilots.setForbidden": [ADMINS, () => ({ forbidden: false })],
  "pilots.acknowledge": byId(),
};

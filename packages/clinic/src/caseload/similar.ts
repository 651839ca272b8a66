import { backendOf, type StaffActor } from "../auth/actor";
import { audit } from "../auth/audit";
import { learnersOf } from "../auth/learner-scope";
import { notFound } from "../base/refusal";
import { describeLearner } from "../learners/description";
import type { SimilarLearnersInput } from "../learners/inputs";
import { nameKey, unpadded } from "./roster/identity";

const MOST_SHOWN = 5;
const GROUNDS = ["reference", "name", "birthDate"] as const;

/** As a roster compares them. An empty one matches nothing. */
function keysOf({ firstName, lastName, reference, birthDate = "" }: SimilarLearnersInput) {
  const person = { firstName, lastName, reference, birthDate };
  return { reference: unpadded(person), name: nameKey(person), birthDate };
}

/**
 * Who in the clinic, archived or not, these details may already describe. An edit is checked for
 * what it changes. Of other caseloads it says only that the name or the record number is there: to
 * say which, or to compare dates of birth, would let someone's details be guessed one by one.
 */
export async function findSimilarLearners(actor: StaffActor, details: SimilarLearnersInput) {
  const { db } = backendOf(actor);
  const caseload = await db.learner.findMany({ where: learnersOf(actor) });
  const edited = caseload.find(({ id }) => id === details.learnerId);
  if (details.learnerId && !edited) throw notFound("Learner");

  const [keys, before] = [keysOf(details), edited && keysOf(describeLearner(edited))];
  const sought = GROUNDS.filter((ground) => keys[ground] && keys[ground] !== before?.[ground]);
  if (sought.length === 0) return { yours: [], elsewhere: false };
  const turned = keysOf({ ...details, firstName: details.lastName, lastName: details.firstName });
  function sharedWith(other: SimilarLearnersInput) {
    const theirs = keysOf(other);
    return sought.filter((ground) => [keys[ground], turned[ground]].includes(theirs[ground]));
  }

  const others = await db.learner.findMany({
    where: { clinicId: actor.clinicId, NOT: learnersOf(actor) },
    select: { firstName: true, lastName: true, reference: true },
  });
  await audit(db, actor, { action: "caseload.namesakes_read" });
  return {
    /** The closest first. */
    yours: caseload
      .filter((row) => row !== edited)
      .map((row) => ({ ...describeLearner(row), archived: row.archivedAt !== null }))
      .map((learner) => ({ ...learner, shares: sharedWith(learner) }))
      .filter(({ shares }) => shares.length > 0)
      .sort((a, b) => b.shares.length - a.shares.length)
      .slice(0, MOST_SHOWN),
    elsewhere: others.some(
      (other) => sharedWith({ ...other, reference: other.reference ?? "" }).length > 0,
    ),
  };
}

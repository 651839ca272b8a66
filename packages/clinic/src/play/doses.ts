import type { Assignment, Learner, Transaction } from "@playpath/db";
import { isSameJson } from "@playpath/game-core";
import { asJson, type Earlier, fromJson, inForce } from "../base/rows";

export interface Dose {
  readonly timesPerDay: number;
  readonly daysPerWeek: number;
  /** Or out of the program, or its learner archived. It then asks for nothing. */
  readonly paused: boolean;
}

export type Dosed = Pick<Assignment, keyof Dose | "earlierDoses" | "createdAt" | "removedAt">;

const earlierOf = ({ earlierDoses }: Dosed) => fromJson<Earlier<Dose>[]>(earlierDoses);

const presentOf = ({ timesPerDay, daysPerWeek, paused, removedAt }: Dosed): Dose => ({
  timesPerDay,
  daysPerWeek,
  paused: paused || removedAt !== null,
});

/** Every dose that an assignment has had, oldest first, with when it was in force. */
export function dosesOf(assignment: Dosed) {
  const doses = [...earlierOf(assignment), { ...presentOf(assignment), until: Infinity }];
  return doses
    .map((dose, index) => ({ ...dose, from: doses[index - 1]?.until ?? +assignment.createdAt }))
    .filter(({ from, until }) => from < until);
}

/** The earlier doses once a change has been made, or undefined if it left the dose alone. */
export function earlierDosesAfter(before: Dosed, after: Dosed, now: Date) {
  if (isSameJson(presentOf(before), presentOf(after))) return undefined;
  return asJson([...earlierOf(before), { ...presentOf(before), until: +now }]);
}

/** Notes, for learners who are being brought back, that nothing was asked while they were archived. */
export async function noteTimeArchived(tx: Transaction, learners: readonly Learner[], now: Date) {
  const archivedAt = new Map(learners.map((learner) => [learner.id, learner.archivedAt ?? now]));
  const where = { learnerId: { in: [...archivedAt.keys()] }, removedAt: null };
  for (const assignment of await tx.assignment.findMany({ where })) {
    const from = +(archivedAt.get(assignment.learnerId) ?? now);
    const [earlier, present] = [earlierOf(assignment), presentOf(assignment)];
    const earlierDoses = asJson([
      ...earlier.filter(({ until }) => until <= from),
      { ...inForce(earlier, present, from), until: from },
      { ...present, paused: true, until: +now },
    ]);
    await tx.assignment.update({ where: { id: assignment.id }, data: { earlierDoses } });
  }
}

import type { Transaction } from "@playpath/db";
import type { InClinic } from "../access/actor";
import { Refusal } from "../refusal";
import { type ReviewSubject, releaseSubject } from "./disciplines";
import type { Lineages } from "./lineage";
import { type Played, unreviewedIn } from "./sign-offs";

/** Each time that this concept, language or activity lost an approval that it had. */
function approvalsLost({ ledger, lineageOf }: Lineages, subject: ReviewSubject): Date[] {
  if (subject.kind === "activity") return ledger.approvalsLost(subject);
  return (lineageOf(subject)?.releases ?? []).flatMap((release) => [
    ...ledger.approvalsLost(releaseSubject(release)),
    ...release.withdrawals
      .map(({ withdrawnAt }) => withdrawnAt)
      .filter((at) => ledger.missing(releaseSubject(release), at).length === 0),
  ]);
}

/** Judges play by the pilot rule. An acknowledgement does not cover an approval lost after it. */
export const pilotRuleOf =
  (standing: Lineages, pilotsForbidden: boolean) =>
  (played: Played, acknowledgedAt: Date | null) => {
    const unreviewed = unreviewedIn(standing.ledger, played);
    const pilot = unreviewed.length > 0;
    const acknowledged =
      acknowledgedAt !== null &&
      unreviewed.every((one) => approvalsLost(standing, one).every((at) => at <= acknowledgedAt));
    const obstacle = pilotsForbidden ? "forbidden" : acknowledged ? null : "unacknowledged";
    /** `stop` is why it must not be assigned or delivered. */
    return { pilot, unreviewed, acknowledged, stop: pilot ? obstacle : null } as const;
  };

export type PilotRuling = ReturnType<ReturnType<typeof pilotRuleOf>>;

export async function forbidsPilots(tx: Transaction, { clinicId: id }: InClinic) {
  const select = { pilotsForbidden: true };
  return (await tx.clinic.findUniqueOrThrow({ where: { id }, select })).pilotsForbidden;
}

export function refuseIfStopped({ stop, unreviewed }: PilotRuling): void {
  if (stop === null) return;
  const lacking = `Sign-offs are missing for ${unreviewed.map(({ key }) => key).join(", ")}.`;
  throw new Refusal(
    "invalid",
    stop === "forbidden"
      ? `This clinic does not allow pilots. ${lacking}`
      : `This content does not have all of its sign-offs. Acknowledge that it is a pilot to assign it. ${lacking}`,
  );
}

import type { Transaction } from "@playpath/db";
import type { InClinic } from "../auth/actor";
import { Refusal } from "../base/refusal";
import { type ReviewSubject, releaseSubject } from "./disciplines";
import type { Lineages } from "./lineage";
import { type Played, unreviewedIn, unreviewedStandIns } from "./sign-offs";
import { readStandInUse } from "./stand-ins";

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

/**
 * Gives the judge of play by the pilot rule. An acknowledgement does not cover an approval lost after
 * it. Strings that an upgrade added need none, or an upgrade would take every game from every device.
 */
export async function readPilotRule(
  tx: Transaction,
  actor: InClinic,
  standing: Lineages,
  pilotsForbidden: boolean,
) {
  const showsStandIns = await readStandInUse(tx, actor, standing);
  return (played: Played, acknowledgedAt: Date | null) => {
    const unsigned = unreviewedIn(standing.ledger, played);
    const unreviewed = [...unsigned, ...unreviewedStandIns(standing.ledger, showsStandIns, played)];
    const pilot = unreviewed.length > 0;
    const acknowledged = unsigned.every(
      (one) => acknowledgedAt && approvalsLost(standing, one).every((at) => at <= acknowledgedAt),
    );
    const obstacle = pilotsForbidden ? "forbidden" : acknowledged ? null : "unacknowledged";
    /** `stop` is why it must not be assigned or delivered. */
    return { pilot, unreviewed, acknowledged, stop: pilot ? obstacle : null } as const;
  };
}

export type PilotRuling = ReturnType<Awaited<ReturnType<typeof readPilotRule>>>;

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

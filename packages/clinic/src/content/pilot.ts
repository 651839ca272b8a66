import type { Transaction } from "@playpath/db";
import type { ReleaseRef } from "@playpath/game-core";
import type { ActivityContract } from "@playpath/game-core/schemas";
import type { InClinic } from "../auth/actor";
import { invalid } from "../base/refusal";
import { clinicOf } from "../base/rows";
import { type Approvals, type Catalogue, readApprovals, readCatalogue } from "./catalogue";
import { NEEDED_SIGN_OFFS, type ReviewSubject, releaseSubject, rulesSubject } from "./disciplines";
import { readFallbackUse, type ShowsFallbacks } from "./fallback-strings";

interface PlayedContent {
  readonly contract: ActivityContract;
  /** The current one, unless a device played by an older. */
  readonly rulesVersion?: number;
  readonly releases: readonly ReleaseRef[];
}

export const lackingSignOffs = (approvals: Approvals, subjects: ReviewSubject[], asOf?: Date) =>
  subjects
    .map((subject) => ({
      ...subject,
      missing: approvals.missing(subject, asOf),
      isFallback: false,
    }))
    .filter(({ missing }) => missing.length > 0);

/** Play is a pilot until its rules, and every release that it shows, have all of their sign-offs. */
function unreviewedIn(approvals: Approvals, played: PlayedContent, asOf?: Date) {
  const { contract, rulesVersion = contract.rules.rulesVersion, releases } = played;
  const rules = rulesSubject({ key: contract.rules.key, rulesVersion });
  const subjects = [
    ...(contract.reviewedAsContent ? [] : [rules]),
    ...releases.map(releaseSubject),
  ];
  return lackingSignOffs(approvals, subjects, asOf);
}

/** It is a pilot too while its language, though approved, is filled out with unreviewed strings. */
export const unreviewedFallbacks = (
  approvals: Approvals,
  showsFallbacks: ShowsFallbacks,
  { contract, releases }: PlayedContent,
  asOf?: Date,
) =>
  releases
    .filter(
      (one) => one.kind === "locale" && approvals.missing(releaseSubject(one), asOf).length === 0,
    )
    .filter((locale) => showsFallbacks(locale, contract.rules.key))
    .map((locale) => ({
      ...releaseSubject(locale),
      missing: [...NEEDED_SIGN_OFFS.locale],
      isFallback: true,
    }));

export async function isPilot(tx: Transaction, actor: InClinic, played: PlayedContent, asOf: Date) {
  if (unreviewedIn(await readApprovals(tx, actor), played, asOf).length > 0) return true;
  const catalogue = await readCatalogue(tx, actor);
  const showsFallbacks = await readFallbackUse(tx, actor, catalogue, asOf);
  return unreviewedFallbacks(catalogue.approvals, showsFallbacks, played, asOf).length > 0;
}

/** Each time that this concept, language or activity lost an approval that it had. */
function approvalsLost({ approvals, lineageOf }: Catalogue, subject: ReviewSubject): Date[] {
  if (subject.kind === "activity") return approvals.approvalsLost(subject);
  return (lineageOf(subject)?.releases ?? []).flatMap((release) => [
    ...approvals.approvalsLost(releaseSubject(release)),
    ...release.withdrawals
      .map(({ withdrawnAt }) => withdrawnAt)
      .filter((at) => approvals.missing(releaseSubject(release), at).length === 0),
  ]);
}

/**
 * Gives the judge of play by the pilot rule. An acknowledgement does not cover an approval lost after
 * it. Strings that an upgrade added need none, or an upgrade would take every game from every device.
 */
export async function readPilotRule(
  tx: Transaction,
  actor: InClinic,
  catalogue: Catalogue,
  pilotsForbidden: boolean,
) {
  const showsFallbacks = await readFallbackUse(tx, actor, catalogue);
  return (played: PlayedContent, acknowledgedAt: Date | null) => {
    const unsigned = unreviewedIn(catalogue.approvals, played);
    const unreviewed = [
      ...unsigned,
      ...unreviewedFallbacks(catalogue.approvals, showsFallbacks, played),
    ];
    const pilot = unreviewed.length > 0;
    const acknowledged = unsigned.every(
      (one) => acknowledgedAt && approvalsLost(catalogue, one).every((at) => at <= acknowledgedAt),
    );
    const obstacle = pilotsForbidden ? "forbidden" : acknowledged ? null : "unacknowledged";
    /** `stop` is why it must not be assigned or delivered. */
    return { pilot, unreviewed, acknowledged, stop: pilot ? obstacle : null } as const;
  };
}

type PilotRuling = ReturnType<Awaited<ReturnType<typeof readPilotRule>>>;

export const forbidsPilots = async (tx: Transaction, actor: InClinic) =>
  (await clinicOf(tx, actor)).pilotsForbidden;

export function refuseIfStopped({ stop, unreviewed }: PilotRuling): void {
  if (stop === null) return;
  const lacking = `Sign-offs are missing for ${unreviewed.map(({ key }) => key).join(", ")}.`;
  throw invalid(
    stop === "forbidden"
      ? `This clinic does not allow pilots. ${lacking}`
      : `This content does not have all of its sign-offs. Acknowledge that it is a pilot to assign it. ${lacking}`,
  );
}

import type { PlaySession, Transaction } from "@playpath/db";
import { ACTIVITY_KEYS } from "@playpath/game-core/schemas";
import { backendOf, type Operator } from "../auth/actor";
import { contractOf } from "../base/activities";
import { asJson } from "../base/stored-json";
import type { ValidEvent } from "./received";

/** Raise it when a summary gains a figure, and start-up works that out for all earlier play. */
const SUMMARY_VERSION = 3;

const BATCH = 100;

export type EventContent = Pick<ValidEvent, "seq" | "kind" | "version" | "payload" | "detail">;

export const summariseEvents = (
  play: Pick<PlaySession, "activity">,
  events: readonly EventContent[],
) => contractOf(play).rules.summarise(events.toSorted((a, b) => a.seq - b.seq));

/** The columns that follow from all of a play session's events. */
export function summaryColumns(play: Pick<PlaySession, "activity">, events: EventContent[]) {
  const summary = summariseEvents(play, events);
  const lastSeq = events.reduce((last, { seq }) => Math.max(last, seq), -1);
  return {
    summary: asJson(summary),
    summaryVersion: SUMMARY_VERSION,
    stopReason: summary.stopReason,
    concern: summary.concern ?? null,
    missingEvents: lastSeq + 1 - events.length,
  };
}

const OUTDATED = { summaryVersion: { lt: SUMMARY_VERSION }, activity: { in: ACTIVITY_KEYS } };

async function refreshBatch(tx: Transaction): Promise<number> {
  const outdated = await tx.playSession.findMany({
    where: OUTDATED,
    select: { id: true, activity: true, events: { omit: { inputs: true } } },
    take: BATCH,
  });
  for (const play of outdated) {
    // An upload to another node may have brought it up to date, with more events, since.
    const where = { ...OUTDATED, id: play.id };
    await tx.playSession.updateMany({ where, data: summaryColumns(play, play.events) });
  }
  return outdated.length;
}

/** Summarises again, from its events, all play that an earlier release summarised. */
export async function refreshSummaries(operator: Operator): Promise<void> {
  const { db } = backendOf(operator);
  while ((await refreshBatch(db)) === BATCH);
}

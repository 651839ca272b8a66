import type { Learner, Transaction } from "@playpath/db";
import { derivedId, refOf } from "@playpath/game-core";
import { MATCH_VERSION } from "@playpath/game-core/cards";
import {
  GROUP_ACTIVITY,
  GROUP_REVIEWED_AS,
  type GroupEvent,
  type GroupSettings,
  type GroupSitting,
  type GroupSummary,
  groupSittings,
  type RoomLog,
  type RoomSetup,
  summariseGroupPlay,
} from "@playpath/game-core/cards/online";
import { ACTIVITIES } from "@playpath/game-core/schemas";
import { backendOf, idOf, type Operator, type StaffActor } from "../auth/actor";
import { readRecord } from "../auth/learner-scope";
import { notFound } from "../base/refusal";
import { asJson, eventOf, fromJson, lockRows } from "../base/rows";
import { isPilot } from "../content/pilot";
import { currentReleases } from "../content/releases";
import { learnerSeats } from "./rooms";

/** What a learner's group play is drawn from. It needs the sign-offs that SET needs. */
export async function groupContent(
  tx: Transaction,
  { clinicId, language }: Learner,
  actor: StaffActor | Operator,
  asOf: Date,
) {
  const inClinic = { ...actor, clinicId };
  const locale = (await currentReleases(tx, inClinic)).find("locale", language);
  const manifest = locale ? [refOf(locale)] : [];
  const played = { contract: ACTIVITIES[GROUP_REVIEWED_AS], releases: manifest };
  const pilot = await isPilot(tx, inClinic, played, asOf);
  return { manifest: asJson(manifest), pilot };
}

/** They name nobody else: a learner's record must not hold another's. */
export const settingsOf = (setup: RoomSetup): GroupSettings => ({
  cooperative: setup.cooperative,
  learners: learnerSeats(setup).length,
  clinicianPlays: setup.invited.some(({ who }) => who === setup.leader),
  boardSize: setup.rules.boardSize,
  smallDeck: setup.rules.fixedAttribute !== null,
  timeLimitMs: setup.rules.timeLimitMs,
});

async function headerOf(tx: Transaction, operator: Operator, learner: Learner, began: number) {
  const startedAt = new Date(began);
  return {
    ...(await groupContent(tx, learner, operator, startedAt)),
    learnerId: learner.id,
    language: learner.language,
    activity: GROUP_ACTIVITY,
    assignmentRevision: 0,
    rulesVersion: MATCH_VERSION,
    seed: 0,
    startProgress: { level: null },
    company: "clinician",
    justTrying: false,
    startedAt,
    deviceStartedAt: startedAt,
    receivedAt: backendOf(operator).now(),
  };
}

function write(operator: Operator, roomId: string, setup: RoomSetup, sitting: GroupSitting) {
  const { db, now } = backendOf(operator);
  const { who, round, repeat, events, startedAt } = sitting;
  const id = derivedId(`group play ${roomId} ${round} ${who}${repeat > 0 ? ` ${repeat}` : ""}`);
  const learnerId = idOf(who);

  return db.$transaction(async (tx) => {
    await lockRows(tx, "Learner", [learnerId]);
    const learner = await tx.learner.findUnique({ where: { id: learnerId } });
    const known = await tx.playSession.findUnique({
      where: { id },
      select: { _count: { select: { events: true } } },
    });
    // A node whose log is behind must not put an older summary over a newer.
    if (!learner || (known && known._count.events >= events.length)) return;

    const summary = summariseGroupPlay(events);
    const derived = { summary: asJson(summary), stopReason: summary.stopReason };
    if (known) await tx.playSession.update({ where: { id }, data: derived });
    else {
      const header = await headerOf(tx, operator, learner, startedAt);
      await tx.playSession.create({
        data: { id, ...header, ...derived, settings: settingsOf(setup) },
      });
    }
    await tx.event.createMany({
      skipDuplicates: true,
      data: events.map(({ kind, payload, at }, seq) => ({
        playSessionId: id,
        seq,
        kind,
        version: 1,
        payload: asJson(payload),
        detail: {},
        inputs: [],
        deviceTime: new Date(at),
        receivedAt: now(),
      })),
    });
  });
}

/**
 * Copies a group's log into each learner's record, as one play session a round. `since` is how many
 * of the log's events are known to be there already, which only saves work.
 */
export async function recordGroupPlay(
  operator: Operator,
  roomId: string,
  { state, events }: RoomLog,
  since: number,
): Promise<void> {
  const written = groupSittings(events.slice(0, since));
  for (const [index, sitting] of groupSittings(events).entries()) {
    if (written[index]?.events.length === sitting.events.length) continue;
    await write(operator, roomId, state.setup, sitting);
  }
}

export const readGroupPlaySession = (actor: StaffActor, playSessionId: string) =>
  readRecord(actor, { playSessionId }, "trials.read", async (tx) => {
    const play = await tx.playSession.findFirst({
      where: { id: playSessionId, activity: GROUP_ACTIVITY },
      include: { events: { orderBy: { seq: "asc" } } },
    });
    if (!play) throw notFound("Play session");
    return {
      settings: fromJson<GroupSettings>(play.settings),
      summary: fromJson<GroupSummary>(play.summary),
      events: play.events.map((event) => ({
        ...eventOf<GroupEvent>(event),
        seq: event.seq,
        at: event.deviceTime.toISOString(),
      })),
    };
  });

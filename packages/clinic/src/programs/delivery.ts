import type { Learner, Transaction } from "@playpath/db";
import { type Release, refOf } from "@playpath/game-core";
import { backendOf, type DeviceActor, type StaffActor } from "../auth/actor";
import { readRecord } from "../auth/learner-scope";
import { clinicOf, digestOf } from "../base/rows";
import { fallbacksFor } from "../content/fallback-strings";
import { withShowableAvatar } from "../learners/avatars";
import { avatarOf } from "../learners/description";
import { linkDigestsFor } from "../learners/links";
import { accessProfileOf } from "../learners/needs";
import { boardToDeliver } from "../learners/own-content/board/matching";
import { personalise } from "../learners/own-content/photos";
import { steeringOf } from "../outcomes/goals/derive";
import { assignmentForFalls, concernHolds, isStopped, lostConcernsOf } from "../play/holds";
import { describePlaySession } from "../play/observations";
import { describeAssignment, loadProgram } from "./program";
import { probeWaits } from "./waiting-probes";

/** Long enough to hold "today" in any time zone. */
const RECENT_PLAY_MS = 48 * 60 * 60 * 1000;

/** All that a learner's device is told. It holds no name or other identifying data. */
async function programToDeliver(tx: Transaction, actor: StaffActor | DeviceActor, row: Learner) {
  const { id, language, timeZone, precaution, offlineDays } = row;
  const { simulated } = await clinicOf(tx, row);
  const learner = {
    id,
    language,
    timeZone,
    precaution,
    offlineDays,
    simulated,
    avatar: avatarOf(row),
    accessProfile: accessProfileOf(row),
    /** By a clinician, for distress. Nothing is to be played until they are let back. */
    ...((await isStopped(tx, id)) && { stopped: true }),
  };

  const loaded = await loadProgram(tx, actor, row);
  const waits = await probeWaits(tx, row, loaded.assignments);
  const offered = row.archivedAt
    ? []
    : loaded.assignments.filter((one) => !one.row.paused && !one.ruling.stop && !waits(one.row.id));
  const lost = await lostConcernsOf(tx, { id });
  const steer = await steeringOf(tx, id);
  const needed = new Set([loaded.locale ?? [], ...offered.map((one) => one.releases ?? [])].flat());
  const own = await personalise(tx, actor, id, needed);
  const assignments = offered.map(({ row: assignment, settings, releases, heldBy }) => ({
    ...describeAssignment(assignment),
    settings: steer(assignment.id, settings),
    /** It must not be played until a clinician has looked at a concern. */
    held:
      heldBy !== null || lost.some(({ activity }) => concernHolds(activity, assignment.activity)),
    /** Null when content is missing, so that it must not be played. */
    manifest: releases?.map(own).map(refOf) ?? null,
  }));
  const releases = [...needed]
    .map(own)
    .map((one): Release => ({ ...refOf(one), files: one.files }));
  const board = await boardToDeliver(tx, actor, row, releases);
  const standIns =
    loaded.locale && (await fallbacksFor(tx, actor, loaded.catalogue, loaded.locale));

  // Progress is left out: it changes with play, and is not something that a clinician sent.
  const sent = assignments.map(({ progress: _progress, ...assignment }) => assignment);
  const fingerprint = digestOf({
    learner,
    sent,
    releases: releases.map(refOf),
    ...(board && { board }),
  });
  return { learner, assignments, releases, board, fingerprint, ...(standIns && { standIns }) };
}

export const programForDevice = (device: DeviceActor) =>
  readRecord(device, { learnerId: device.learnerId }, "program.fetched", async (tx, learner) => {
    const servedAt = backendOf(device).now().getTime();
    const since = new Date(servedAt - RECENT_PLAY_MS);
    const recentPlay = await tx.playSession.findMany({
      where: { learnerId: learner.id, startedAt: { gte: since } },
    });
    const forFalls = await assignmentForFalls(tx, learner.id, backendOf(device).now());
    return {
      ...(await programToDeliver(tx, device, await withShowableAvatar(device, learner))),
      /** The server's clock, from which the device learns how wrong its own is. */
      servedAt,
      links: await linkDigestsFor(tx, device),
      fallsUnder: forFalls && { ...describeAssignment(forFalls), held: false, manifest: null },
      recentPlay: recentPlay
        .map(describePlaySession)
        .map(({ id, assignmentId, startedAt, stopReason, trials, justTrying }) => ({
          id,
          assignmentId,
          startedAt,
          stopReason,
          trials,
          justTrying,
        })),
    };
  });

export type DeviceProgram = Awaited<ReturnType<typeof programForDevice>>;

/** A device says this once it holds a program and all of its content, ready to play offline. */
export async function confirmReceived(device: DeviceActor, fingerprint: string): Promise<void> {
  const { db, now } = backendOf(device);
  await db.device.update({
    where: { id: device.id },
    data: { receivedProgram: fingerprint, receivedAt: now() },
  });
}

/** The devices that have opened the current link, and whether each has the latest changes. */
export const readDevices = (actor: StaffActor, learnerId: string) =>
  readRecord(actor, { learnerId }, "devices.read", async (tx, learner) => {
    const { fingerprint } = await programToDeliver(tx, actor, learner);
    const devices = await tx.device.findMany({
      where: { learnerId, link: { revokedAt: null } },
      orderBy: { createdAt: "asc" },
    });
    return devices.map((device) => ({
      id: device.id,
      pairedAt: device.createdAt.toISOString(),
      receivedAt: device.receivedAt?.toISOString() ?? null,
      upToDate: device.receivedProgram === fingerprint,
    }));
  });

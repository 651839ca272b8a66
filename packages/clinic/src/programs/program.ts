import type { Assignment, Learner, Transaction } from "@playpath/db";
import { describeProblem, type Progress, type Release, refOf } from "@playpath/game-core";
import { backendOf, type DeviceActor, type StaffActor } from "../access/actor";
import { readRecord } from "../access/learner-scope";
import { currentReleases } from "../content/releases";
import { isPilot } from "../content/sign-offs";
import { avatarOf } from "../learners/description";
import { stopReasonOf } from "../recording/description";
import { fromJson } from "../stored-json";
import { activityKeyOf, contractOf } from "./activities";

/** Long enough to hold "today" in any time zone. */
const RECENT_PLAY_MS = 48 * 60 * 60 * 1000;

const describeAssignment = (assignment: Assignment) => ({
  id: assignment.id,
  activity: activityKeyOf(assignment),
  revision: assignment.revision,
  settings: fromJson<object>(assignment.settings),
  instructions: assignment.instructions,
  timesPerDay: assignment.timesPerDay,
  daysPerWeek: assignment.daysPerWeek,
  dailyMaximum: assignment.dailyMaximum,
  progress: fromJson<Progress>(assignment.progress),
});

async function loadProgram(tx: Transaction, actor: StaffActor | DeviceActor, learner: Learner) {
  const { find } = await currentReleases(tx, actor);
  const rows = await tx.assignment.findMany({
    where: { learnerId: learner.id, removedAt: null },
    orderBy: { position: "asc" },
  });
  const { language } = learner;
  const assignments = rows.map((row) => {
    const loaded = contractOf(row).rules.loadContent({ settings: row.settings, language, find });
    return {
      row,
      releases: loaded.ok ? loaded.value.releases : null,
      problems: loaded.ok ? [] : loaded.problem,
    };
  });
  return { assignments, locale: find("locale", language) };
}

export const readProgram = (actor: StaffActor, learnerId: string) =>
  readRecord(actor, { learnerId }, "program.read", async (tx, learner) => {
    const program = [];
    for (const { row, releases, problems } of (await loadProgram(tx, actor, learner)).assignments) {
      program.push({
        ...describeAssignment(row),
        paused: row.paused,
        pilot: await isPilot(tx, actor, releases ?? [], backendOf(actor).now()),
        pilotAcknowledged: row.pilotAcknowledgedAt !== null,
        topLevel: contractOf(row).rules.topLevel(row.settings),
        problems: problems.map(describeProblem),
      });
    }
    return program;
  });

/** All that a learner's device is told. It holds no name or other identifying data. */
export const programForDevice = (device: DeviceActor) =>
  readRecord(device, { learnerId: device.learnerId }, "program.fetched", async (tx, learner) => {
    const { assignments, locale } = await loadProgram(tx, device, learner);
    const offered = assignments.filter(({ row }) => !row.paused);
    const needed = new Set([locale ?? [], ...offered.map(({ releases }) => releases ?? [])].flat());
    const since = new Date(backendOf(device).now().getTime() - RECENT_PLAY_MS);
    const recentPlay = await tx.playSession.findMany({
      where: { learnerId: learner.id, startedAt: { gte: since } },
    });
    const { simulated } = await tx.clinic.findUniqueOrThrow({ where: { id: learner.clinicId } });
    const { id, language, timeZone } = learner;

    return {
      learner: { id, avatar: avatarOf(learner), language, timeZone, simulated },
      assignments: offered.map(({ row, releases }) => ({
        ...describeAssignment(row),
        /** Null when content is missing, so that it must not be played. */
        manifest: releases?.map(refOf) ?? null,
      })),
      releases: [...needed].map(
        (release): Release => ({ ...refOf(release), files: release.files }),
      ),
      recentPlay: recentPlay.map((play) => ({
        id: play.id,
        assignmentId: play.assignmentId,
        startedAt: play.startedAt.toISOString(),
        stopReason: stopReasonOf(play),
        trials: fromJson<{ trials: number }>(play.summary).trials,
        justTrying: play.justTrying,
      })),
    };
  });

export type DeviceProgram = Awaited<ReturnType<typeof programForDevice>>;

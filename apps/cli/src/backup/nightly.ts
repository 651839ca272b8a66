// The backup job. It runs every few minutes, and goes by what the folders hold, so a night that was
// missed is made up for, and a folder that comes back is given the latest backup.
import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { createReadStream, createWriteStream } from "node:fs";
import { constants, setPriority } from "node:os";
import { basename, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { promisify } from "node:util";
import {
  type BackupReport,
  type FolderReport,
  type JobHandlers,
  type Operator,
  readBackupRound,
  saveBackupReport,
  warnAdminsOfBackups,
} from "@playpath/clinic";
import {
  type BackupFolder,
  folderBytes,
  freeBytes,
  hasRoom,
  isEncrypted,
  readyFolder,
  writeAside,
} from "@playpath/clinic/database";
import { gauge, log } from "@playpath/clinic/telemetry";
import { messageOf, systemCode } from "../base/errors";
import type { Installation } from "../installation/layout";
import type { Settings } from "../installation/settings";
import { expire, type Kept, latestNightly, nightlyName } from "./kept";

const MINUTE_MS = 60_000;
/** People are waiting just after a start, and a backup holds the embedded database for a moment. */
const SETTLE_MS = 4 * MINUTE_MS;
const RETRY_MS = 60 * MINUTE_MS;
/** Weeks of a large clinic's play. */
const EARLY_WARNING_BYTES = 1e9;
const NIGHTS_OF_WARNING = 7;

const labelNames = ["folder"];
const latestGauge = gauge({
  name: "playpath_backup_timestamp_seconds",
  help: "When the newest nightly backup in a folder was taken",
  labelNames,
});
const freeGauge = gauge({
  name: "playpath_disk_free_bytes",
  help: "The room left on a backup folder's disk",
  labelNames,
});

/** Writes a verified backup to the file, or throws a line that an admin may read. */
type TakeBackup = (file: string, stop: AbortSignal) => Promise<unknown>;

interface Survey {
  latest: Kept | undefined;
  report: FolderReport;
}

export function backupJob(
  settings: Settings,
  operator: Operator,
  take: TakeBackup,
): NonNullable<JobHandlers["backup"]> {
  const { folders, nightlyAt, keptDays } = settings.backups;
  let startedAt: number | undefined;

  return async ({ isRequested }, stop) => {
    const { now, hasRecords, earlier, triedAt } = await readBackupRound(operator);
    startedAt ??= now.getTime();
    const tonight = nightlyAt === null ? null : lastDue(nightlyAt, now);
    const surveyAll = (due = tonight) =>
      Promise.all(folders.map((folder) => survey(folder, settings, now, due)));
    const save = (surveys: Survey[], failures: Failures, isRunning = false) =>
      saveBackupReport(operator, {
        nightlyAt,
        keptDays,
        isRunning,
        folders: surveys.map(({ report }) => ({
          ...report,
          failure: report.failure ?? failures.get(report.path) ?? null,
        })),
      });

    // A double click asks for one backup.
    let surveys = await surveyAll(isRequested ? now.getTime() - MINUTE_MS : tonight);
    let failures = failuresIn(earlier, surveys);
    const waited = (since: number, ms: number) => Math.abs(now.getTime() - since) >= ms;
    const isTime = waited(startedAt, SETTLE_MS) && waited(triedAt?.getTime() ?? 0, RETRY_MS);
    // Backups of an empty database would in time displace those of the one that was lost.
    if (hasRecords && (isRequested || isTime) && surveys.some(({ report }) => report.isBehind)) {
      await save(surveys, failures, true);
      failures = await catchUp(surveys, nightlyName(now), take, stop);
      surveys = await surveyAll();
    }
    await save(surveys, failures);
    await warnAdminsOfBackups(operator);
  };
}

/** By the folder's path. */
type Failures = Map<string, string | null>;

/** An earlier failure stands for as long as its folder has no newer backup. */
function failuresIn(earlier: BackupReport | undefined, surveys: Survey[]): Failures {
  const standing = earlier?.folders.filter(({ path, latest }) =>
    surveys.some(
      ({ report }) => report.path === path && report.isBehind && report.latest?.at === latest?.at,
    ),
  );
  return new Map(standing?.map(({ path, failure }) => [path, failure]));
}

/** The last time that the machine's clock showed `HH:MM`. */
function lastDue(time: string, now: Date): number {
  const [hours = 0, minutes = 0] = time.split(":").map(Number);
  const on = (day: number) => new Date(now.getFullYear(), now.getMonth(), day, hours, minutes);
  return (on(now.getDate()) <= now ? on(now.getDate()) : on(now.getDate() - 1)).getTime();
}

/** Deletes what has expired in a folder, and says whether it has a backup taken since `due`. */
async function survey(
  folder: BackupFolder,
  settings: Settings,
  now: Date,
  due: number | null,
): Promise<Survey> {
  const { passphrase } = settings.backups;
  try {
    await readyFolder(folder);
    const kept = await expire(folder, now.getTime(), settings.backups);
    const latest = latestNightly(kept, now.getTime());
    const oldest = kept.find(({ kind }) => kind !== "leftover");
    const encrypted = latest !== undefined && (await isEncrypted(latest.path));
    // A plain backup is never the one to copy once a passphrase has been set.
    const isSound = latest && encrypted === Boolean(passphrase);
    const free = await freeBytes(folder.path);
    freeGauge.set({ folder: folder.place }, free);
    latestGauge.set({ folder: folder.place }, (latest?.at ?? 0) / 1000);
    const report = {
      ...folder,
      latest: latest
        ? { at: new Date(latest.at).toJSON(), bytes: latest.bytes, isEncrypted: encrypted }
        : null,
      oldestAt: oldest ? new Date(oldest.at).toJSON() : null,
      isBehind: due !== null && !(isSound && latest.at >= due),
      failure: null,
      freeBytes: free,
      isFilling: !(await hasRoom(folder.path, await roomWanted(folder, settings, latest))),
    };
    return { latest, report };
  } catch (error) {
    const nothing = { latest: null, oldestAt: null, freeBytes: null, isFilling: false };
    const failure =
      systemCode(error) === "ENOENT"
        ? "There is no such folder. If it is on another disk, check that the disk is connected."
        : `The folder cannot be used (${messageOf(error)}).`;
    const report = { ...folder, ...nothing, isBehind: due !== null, failure };
    return { latest: undefined, report };
  }
}

/** The embedded database needs room to grow, and for the copy that each backup reads. */
async function roomWanted({ place }: BackupFolder, settings: Settings, latest: Kept | undefined) {
  const backups = NIGHTS_OF_WARNING * (latest?.bytes ?? 0);
  if (place !== "data" || settings.databaseUrl) return backups;
  return backups + EARLY_WARNING_BYTES + (await folderBytes(join(settings.dataDir, "database")));
}

/** One backup is taken, in the first folder that allows it, and copied to the other. */
async function catchUp(surveys: Survey[], name: string, take: TakeBackup, stop: AbortSignal) {
  const failures: Failures = new Map();
  const expected = Math.max(...surveys.map(({ latest }) => latest?.bytes ?? 0));
  let source = surveys.find(({ report }) => !report.isBehind)?.latest?.path;
  for (const { report: folder } of surveys.filter((one) => one.report.isBehind)) {
    const file = join(folder.path, source ? basename(source) : name);
    try {
      if (folder.failure) throw new Error(folder.failure);
      if (!(await hasRoom(folder.path, expected))) throw new Error("The disk has no room for it.");
      await (source ? copyVerified(source, file, stop) : take(file, stop));
      source = file;
    } catch (error) {
      stop.throwIfAborted();
      log.error({ folder: folder.place, reason: messageOf(error) }, "The nightly backup failed");
      failures.set(folder.path, messageOf(error));
    }
  }
  return failures;
}

function copyVerified(from: string, to: string, signal: AbortSignal): Promise<void> {
  return writeAside(to, async (draft) => {
    await pipeline(createReadStream(from), createWriteStream(draft, { mode: 0o600, flush: true }), {
      signal,
    });
    if ((await digestOf(draft)) !== (await digestOf(from))) {
      throw new Error("The copy did not read back as it was written.");
    }
  });
}

async function digestOf(file: string): Promise<string> {
  const hash = createHash("sha256");
  await pipeline(createReadStream(file), hash);
  return hash.digest("hex");
}

const LONGEST_MS = 5 * 3_600_000;

/** Runs `playpath backup`, so that its work and memory are not the launcher's, and yield to play. */
export function backUpInOwnProcess({ root }: Installation, settings: Settings): TakeBackup {
  return async (file, signal) => {
    const command = [join(root, "bin/playpath.js"), "backup", file, "--data", settings.dataDir];
    const running = promisify(execFile)(process.execPath, [...process.execArgv, ...command], {
      env: { ...process.env, PLAYPATH_SKIP_BUILD: "1" },
      signal,
      timeout: LONGEST_MS,
    });
    const { pid } = running.child;
    if (pid) setPriority(pid, constants.priority.PRIORITY_BELOW_NORMAL);
    await running.catch(({ stderr = "", signal: killer, code }) => {
      const [, line] = /^error: (.*)$/m.exec(stderr) ?? [];
      throw new Error(line ?? `The backup stopped unexpectedly (${killer ?? code}).`);
    });
  };
}

// The backup job writes down what it finds, so that admins can read it through any node.

import { backendOf, type Operator, requireAdmin, type StaffActor } from "../auth/actor";
import { addJob } from "../base/job-queue";
import { letterTo } from "../base/mailer";

const HOUR_MS = 3_600_000;
const OVERDUE_MS = 36 * HOUR_MS;
const WARN_EVERY_MS = 24 * HOUR_MS;

export type FolderReport = {
  place: "data" | "second";
  path: string;
  /** The newest nightly backup there. */
  latest: { at: string; bytes: number; isEncrypted: boolean } | null;
  /** When the oldest backup of any kind was taken. */
  oldestAt: string | null;
  /** It lacks the backup that was due last night. */
  isBehind: boolean;
  failure: string | null;
  freeBytes: number | null;
  isFilling: boolean;
};

export type BackupReport = {
  /** On the server's clock. Null if the operator has switched nightly backups off. */
  nightlyAt: string | null;
  keptDays: number;
  isRunning: boolean;
  folders: FolderReport[];
};

type Problem = "failed" | "filling" | "overdue" | "no_folder";

/** The gravest first. */
function problemsIn({ nightlyAt, folders }: BackupReport, checkedAt: Date, now: Date): Problem[] {
  const times = folders.flatMap(({ latest }) => (latest ? [Date.parse(latest.at)] : []));
  const lastHeard = times.length > 0 ? Math.max(...times) : checkedAt.getTime();
  const found: Record<Problem, boolean> = {
    failed: folders.some(({ failure }) => failure),
    filling: folders.some(({ isFilling }) => isFilling),
    overdue: nightlyAt !== null && now.getTime() - lastHeard > OVERDUE_MS,
    no_folder: nightlyAt !== null && folders.length === 0,
  };
  return (Object.keys(found) as Problem[]).filter((problem) => found[problem]);
}

async function stateOf(actor: Operator | StaffActor) {
  const state = await backendOf(actor).db.backupState.findFirst();
  return state && { ...state, report: state.report as BackupReport };
}

/** Null until the job has first run. Backups are the installation's, so every clinic's admins see them. */
export async function readBackups(admin: StaffActor) {
  requireAdmin(admin);
  const state = await stateOf(admin);
  if (!state) return null;
  return {
    ...state.report,
    problems: problemsIn(state.report, state.checkedAt, backendOf(admin).now()),
  };
}

export async function requestBackup(admin: StaffActor): Promise<void> {
  requireAdmin(admin);
  await addJob(backendOf(admin).db, "backup", { isRequested: true });
}

/** What the job needs to know before it begins. */
export async function readBackupRound(operator: Operator) {
  const { db, now } = backendOf(operator);
  const state = await stateOf(operator);
  const id = { select: { id: true } };
  const hasRecords = Boolean((await db.clinic.findFirst(id)) ?? (await db.player.findFirst(id)));
  return { now: now(), hasRecords, earlier: state?.report, triedAt: state?.triedAt ?? null };
}

export async function saveBackupReport(operator: Operator, report: BackupReport): Promise<void> {
  const { db, now } = backendOf(operator);
  const state = { report, checkedAt: now(), ...(report.isRunning && { triedAt: now() }) };
  await db.backupState.upsert({ where: { id: 1 }, create: state, update: state });
}

const WARNINGS: Partial<Record<Problem, string>> = {
  failed: "Playpath could not make its backup.",
  filling:
    "A disk that Playpath uses is nearly full. Once it is full, nothing more can be saved on it.",
};

/** An admin may not sign in for weeks, so each is emailed once a day for as long as it lasts. */
export async function warnAdminsOfBackups(operator: Operator): Promise<void> {
  const { db, mailer, now } = backendOf(operator);
  const state = await stateOf(operator);
  if (!mailer || !state) return;
  const problems = problemsIn(state.report, state.checkedAt, now());
  const warnings = problems.flatMap((problem) => WARNINGS[problem] ?? []);
  const sinceWarned = now().getTime() - (state.warnedAt?.getTime() ?? 0);
  if (warnings.length === 0 || sinceWarned < WARN_EVERY_MS) return;

  const admins = await db.staff.findMany({ where: { isAdmin: true, deactivatedAt: null } });
  const paragraphs = [...warnings, "Sign in to see the cause:", `${mailer.origin}/admin/backups`];
  for (const admin of admins) {
    if (await mailer.send(letterTo(admin, "Playpath's backups need you", ...paragraphs))) {
      await db.backupState.updateMany({ data: { warnedAt: now() } });
    }
  }
}

// Where a restore looks for what has been removed since its backup was taken.
import { readdirSync, realpathSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import type { Reapplied } from "@playpath/clinic";
import {
  type Backup,
  backupsFolder,
  type Migration,
  openBackup,
  type Removals,
  readRemovals,
  readRemovalsFile,
  removalsFile,
  removalsIn,
} from "@playpath/clinic/database";
import { messageOf, systemCode } from "../base/errors";
import { DEFAULT_DATA, type Settings } from "../installation/settings";

interface Source {
  readonly name: string;
  readonly removals?: Removals;
  /** Why it could not be read. */
  readonly problem?: string;
}

interface Target {
  readonly url: string;
  readonly migrations: Migration[];
  /** The backup that has just been made of it. */
  readonly kept?: string | undefined;
  /** Where the files of a database that could not be opened were moved to. */
  readonly setAside?: string | undefined;
}

const DATABASE = "the database that was replaced";

/** Changes nothing. A source that is not there is left out, and one that fails says why. */
export async function findRemovals(settings: Settings, backup: Backup, target: Target) {
  const { dataDir } = settings;
  const { url, migrations, setAside } = target;
  // A restore into a new folder leaves the old one standing: around the file, or in its usual place.
  const beside = dirname(backup.file);
  const folders = [dataDir, beside, dirname(beside), resolve(DEFAULT_DATA)];
  const copies = await Promise.all(
    [...new Set(folders)].map((one) => consult(removalsFile(one), () => readRemovalsFile(one))),
  );
  return [
    ...(setAside
      ? [{ name: DATABASE, problem: `It could not be opened, and is in ${setAside}.` }]
      : await consult(DATABASE, () => readRemovals(url, migrations))),
    ...copies.flat(),
    ...(await newerBackups(settings, backup, target)),
  ];
}

async function consult(name: string, read: () => Promise<Removals | undefined>): Promise<Source[]> {
  try {
    const removals = await read();
    return removals ? [{ name, removals }] : [];
  } catch (error) {
    return [{ name, problem: messageOf(error) }];
  }
}

async function newerBackups(
  settings: Settings,
  restored: Backup,
  { url, migrations, kept }: Target,
) {
  const folders = [
    await backupsFolder(settings.dataDir),
    ...settings.backups.folders.map(({ path }) => path),
    dirname(restored.file),
  ];
  const { takenAt } = restored.header;
  const { files, sources } = writtenSince(folders, Date.parse(takenAt));
  for (const known of [restored.file, kept]) if (known) files.delete(realpathSync(known));
  /** For each installation's secret, the newest backup whose rows had to be loaded. */
  const loaded = new Map<string | null, string>();

  async function read(file: string) {
    const backup = await openBackup(file, settings.backups);
    try {
      const { header } = backup;
      if (header.takenAt <= takenAt) return undefined;
      if (header.removals) return header.removals;
      // Loading is slow, and a backup knows all that the ones before it do.
      if (header.takenAt <= (loaded.get(header.secret) ?? "")) return undefined;
      const removals = await removalsIn(backup, url, migrations);
      loaded.set(header.secret, header.takenAt);
      return removals;
    } finally {
      await backup.close();
    }
  }

  for (const [file] of [...files].sort(([, a], [, b]) => b - a)) {
    sources.push(...(await consult(file, () => read(file))));
  }
  return sources;
}

/** Backups with the time of their writing, which cannot be before they were taken. */
function writtenSince(folders: string[], since: number) {
  const files = new Map<string, number>();
  const sources: Source[] = [];
  function tryTo(name: string, look: () => void): void {
    try {
      look();
    } catch (error) {
      sources.push({ name, problem: `It cannot be read (${systemCode(error)}).` });
    }
  }
  for (const folder of new Set(folders)) {
    tryTo(folder, () => {
      const paths = readdirSync(folder).map((name) => join(folder, name));
      for (const path of paths.filter((one) => one.endsWith(".playpath"))) {
        tryTo(path, () => {
          const { mtimeMs } = statSync(path);
          if (mtimeMs > since) files.set(realpathSync(path), mtimeMs);
        });
      }
    });
  }
  return { files, sources };
}

// What a restore tells the operator about removals: applied, from where, unknown, and left to do.

const CHANGES: Readonly<Record<string, string>> = {
  "learner.erased": "Learners erased",
  "link.revoked": "Links revoked",
  "consent.withdrawn": "Consents withdrawn",
  "consent.recorded": "Consents given again",
  "staff.deactivated": "Staff deactivated",
  "staff.reactivated": "Staff reactivated",
  "staff.admin_revoked": "Admin roles taken away",
  "staff.admin_granted": "Admin roles given",
  "staff.clinician_revoked": "Clinician roles taken away",
  "staff.clinician_granted": "Clinician roles given",
  "staff.disciplines_changed": "Review disciplines changed",
  "staff.password_reset": "Passwords changed",
  "staff.password_forbidden": "Passwords forbidden beside single sign-on",
  "staff.password_allowed": "Passwords allowed beside single sign-on",
  "staff.totp_changed": "Authenticator apps or recovery codes changed",
  "staff.provider_unlinked": "Single sign-ons unlinked",
  "care_team.left": "Places on care teams ended",
  "care_team.joined": "Places on care teams taken up",
  "photo.removed": "Photographs removed",
  "photo.restored": "Photographs put back",
  "board.removed": "AAC boards removed",
  "erasure.cancelled": "Requests to erase ended",
  "release.withdrawn": "Releases withdrawn",
  "release.reinstated": "Releases reinstated",
};

const REMOVALS = "erasures, revoked links, deactivations, withdrawn consents or changed passwords";

const timeOf = (iso: string) => new Date(iso).toUTCString();
const indented = (lines: string[]) => lines.map((line) => `  ${line}`);
/** As the learner's page and the audit log show them. */
const shortIds = (ids: Set<string>) => [...ids].map((id) => id.slice(0, 8)).join(", ");

export function describeReapplied(reapplied: Reapplied, sources: Source[], takenAt: string) {
  if (reapplied.clinicIds.length === 0) return [];
  return [
    ...changes(reapplied),
    ...knowledge(reapplied, sources, takenAt),
    "All else is as the backup had it, including email addresses, settings, archiving and the Club.",
    "Every sign-in has ended, and the restore is in the audit log.",
    ...leftToDo(reapplied).map((line) => `To do: ${line}`),
  ];
}

function changes({ changes }: Reapplied): string[] {
  const lines = Object.entries(CHANGES).flatMap(([action, label]) =>
    changes.has(action) ? `${label}: ${changes.get(action)}` : [],
  );
  return lines.length > 0
    ? ["Applied again, from after the backup:", ...indented(lines)]
    : ["No later removal was found to apply."];
}

function knowledge({ clinicIds, notUnderstood }: Reapplied, sources: Source[], takenAt: string) {
  const read = sources.flatMap(({ name, removals }) => {
    const times = clinicIds.flatMap((id) => removals?.knownUntil[id] ?? []).sort();
    return times.map((until) => ({ name, until })).at(-1) ?? [];
  });
  const until = [takenAt, ...read.map((source) => source.until)].sort().at(-1) ?? takenAt;
  const failed = sources.filter(({ problem }) => problem);
  return [
    ...(read.length > 0 ? ["Removals were read from:"] : []),
    ...indented(read.map((source) => `${source.name}, last in use ${timeOf(source.until)}`)),
    ...(failed.length > 0 ? ["Removals could not be read from:"] : []),
    ...indented(failed.map(({ name, problem }) => `${name}: ${problem}`)),
    ...(notUnderstood > 0
      ? [`Removals that only a newer Playpath can apply: ${notUnderstood}.`]
      : []),
    until > takenAt
      ? `If the clinic was used after ${timeOf(until)}, this restore could not know of ${REMOVALS} since.`
      : `Nothing here is newer than the backup, so this restore could not know of ${REMOVALS} after ${timeOf(takenAt)}. Make them again before anyone signs in. Or put the old removals.json in the data folder, or a newer backup beside this one, and restore again with --replace.`,
  ];
}

function leftToDo(reapplied: Reapplied) {
  const { flagged, concernsOfStrangers, linksEnded, staffToLink, clinicsWithoutAdmin } = reapplied;
  return [
    flagged.concern.size > 0 &&
      `Tell the care teams of these learners that a fall or other safety concern was reported after the backup, and that nobody had looked at it: ${shortIds(flagged.concern)}. It is on their Today page.`,
    ...concernsOfStrangers.map(
      (at) =>
        `Tell the clinicians that a fall or other safety concern was reported on ${timeOf(at)} for a learner who is not in this backup, and that nobody had looked at it.`,
    ),
    flagged.clinician.size > 0 &&
      `Find a clinician for these learners, whose latest care team has no active clinician in the backup: ${shortIds(flagged.clinician)}. Where the backup has none of that team, the earlier team keeps them, and its access, until they are handed over.`,
    linksEnded > 0 &&
      `Send again, from Admin, People, the invitations and reset links that were open, which have lapsed: ${linksEnded}.`,
    staffToLink > 0 &&
      `Have the staff who linked single sign-on after the backup sign in with it again, or send them an invitation: ${staffToLink}.`,
    ...clinicsWithoutAdmin.map(
      (name) => `Give ${name} an admin, with: playpath admin recover EMAIL --make-admin`,
    ),
  ].filter((line) => line !== false);
}

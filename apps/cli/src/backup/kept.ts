// The files that Playpath keeps by itself, and when each goes. It touches no other name.

import { readdir, rm, stat } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { type BackupFolder, COPY_NAMES } from "@playpath/clinic/database";
import { DAY_MS } from "@playpath/game-core";
import type { Settings } from "../installation/settings";

const WEEK_MS = 7 * DAY_MS;

const NIGHTLY = /^nightly-\d{8}T\d{6}Z\.playpath$/;
const OTHER_BACKUP = /^(before-\d+_\w+|replaced-\d{8}T\d+Z)\.playpath$/;
const UNFINISHED = /^(nightly|before|replaced)-\w+\.playpath\..+\.partial$/;
const SET_ASIDE = /^database\.replaced-\d{8}T\d+Z$/;
const TIME_IN_NAME = /-(\d{4})(\d\d)(\d\d)T(\d\d)(\d\d)(\d\d)\d*Z/;

export interface Kept {
  path: string;
  /** A `leftover` is from a backup that was killed. */
  kind: "nightly" | "other" | "leftover";
  at: number;
  bytes: number;
}

export const nightlyName = (time: Date) =>
  `nightly-${time.toISOString().replace(/[-:]|\.\d+/g, "")}.playpath`;

function kindOf(name: string): Kept["kind"] | undefined {
  if (NIGHTLY.test(name)) return "nightly";
  if (OTHER_BACKUP.test(name) || SET_ASIDE.test(name)) return "other";
  return UNFINISHED.test(name) || name === COPY_NAMES.elsewhere ? "leftover" : undefined;
}

const pathsIn = async (folder: string) => (await readdir(folder)).map((name) => join(folder, name));

/** Oldest first. The data folder's include any database that a restore set aside. */
async function listKept({ place, path: folder }: BackupFolder): Promise<Kept[]> {
  const beside = place === "data" ? await pathsIn(dirname(folder)) : [];
  const setAside = beside.filter((path) => SET_ASIDE.test(basename(path)));
  const kept: Kept[] = [];
  for (const path of [...(await pathsIn(folder)), ...setAside]) {
    const kind = kindOf(basename(path));
    if (!kind) continue;
    const { mtimeMs, size } = await stat(path);
    // Copying a folder changes its files' dates, and not their names.
    const [, year, month, day, ...clock] = TIME_IN_NAME.exec(basename(path)) ?? [];
    const at = Date.parse(`${year}-${month}-${day}T${clock.join(":")}Z`) || mtimeMs;
    kept.push({ path, kind, at, bytes: size });
  }
  return kept.sort((one, other) => one.at - other.at);
}

/** One dated well ahead was taken by a wrong clock, and must not stand in for tonight's. */
export const latestNightly = (kept: readonly Kept[], now: number) =>
  kept.findLast(({ kind, at }) => kind === "nightly" && at < now + DAY_MS);

/**
 * A week of nightly backups stays, and then the first of each week. Nothing goes until a newer
 * nightly backup stands beside it, so failing backups never leave a folder with none.
 */
function expiredIn(
  kept: readonly Kept[],
  now: number,
  { nightlyAt, keptDays }: Settings["backups"],
): Kept[] {
  const replacedUntil = nightlyAt ? (latestNightly(kept, now)?.at ?? 0) : now;
  const weekOf = ({ at }: Kept) => Math.floor(at / WEEK_MS);
  const isFirstOfWeek = (one: Kept) =>
    kept.find((other) => other.kind === "nightly" && weekOf(other) === weekOf(one)) === one;
  return kept.filter((one) => {
    const age = now - one.at;
    if (one.kind === "leftover") return age > DAY_MS;
    const isThinned = one.kind === "nightly" && age > WEEK_MS && !isFirstOfWeek(one);
    return one.at < replacedUntil && (age >= keptDays * DAY_MS || isThinned);
  });
}

/** Deletes what has expired, and gives what remains. */
export async function expire(folder: BackupFolder, now: number, settings: Settings["backups"]) {
  const kept = await listKept(folder);
  const expired = expiredIn(kept, now, settings);
  for (const { path } of expired) await rm(path, { recursive: true, force: true });
  return kept.filter((one) => !expired.includes(one));
}

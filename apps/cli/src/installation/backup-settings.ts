import { join, resolve } from "node:path";
import type { BackupFolder } from "@playpath/clinic/database";
import { CommandError, mustBe } from "../base/errors";

const DEFAULT_TIME = "02:00";
const DEFAULT_DAYS = "30";
const [LEAST_DAYS, MOST_DAYS] = [2, 3650];
const LEAST_PASSPHRASE = 12;

export interface BackupSettings {
  /** Where Playpath keeps the backups that it takes by itself. */
  folders: BackupFolder[];
  /** On the machine's clock, as `HH:MM`. Null if the operator takes their own. */
  nightlyAt: string | null;
  keptDays: number;
  passphrase: string | undefined;
}

/** `dataDir` is null on a node that has no data folder. */
export function readBackupSettings(dataDir: string | null, env: NodeJS.ProcessEnv): BackupSettings {
  const { PLAYPATH_BACKUP_DIR: second, PLAYPATH_BACKUP_PASSPHRASE: passphrase } = env;
  const folders: BackupFolder[] = dataDir
    ? [{ place: "data", path: join(dataDir, "backups") }]
    : [];
  if (second && resolve(second) !== folders[0]?.path) {
    folders.push({ place: "second", path: resolve(second) });
  }
  if (passphrase && passphrase.length < LEAST_PASSPHRASE) {
    throw new CommandError(
      `PLAYPATH_BACKUP_PASSPHRASE must be at least ${LEAST_PASSPHRASE} characters long.`,
    );
  }
  return {
    folders,
    nightlyAt: readTime(env.PLAYPATH_BACKUP_AT || DEFAULT_TIME),
    keptDays: readDays(env.PLAYPATH_BACKUP_DAYS || DEFAULT_DAYS),
    passphrase: passphrase || undefined,
  };
}

function readTime(text: string): string | null {
  if (text === "off") return null;
  if (/^([01]?\d|2[0-3]):[0-5]\d$/.test(text)) return text.padStart(5, "0");
  throw mustBe("PLAYPATH_BACKUP_AT", `a time such as ${DEFAULT_TIME}, or off`, text);
}

function readDays(text: string): number {
  const days = Number(text);
  if (/^\d+$/.test(text) && days >= LEAST_DAYS && days <= MOST_DAYS) return days;
  throw mustBe("PLAYPATH_BACKUP_DAYS", `a number from ${LEAST_DAYS} to ${MOST_DAYS}`, text);
}

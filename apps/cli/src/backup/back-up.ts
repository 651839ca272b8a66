import { statSync } from "node:fs";
import { dirname } from "node:path";
import { openService, secretOpensLinks } from "@playpath/clinic";
import {
  hasRoom,
  openCopy,
  openUnmigrated,
  type RowCounts,
  writeBackup,
} from "@playpath/clinic/database";
import { CommandError, systemCode } from "../base/errors";
import { identityOf } from "../installation/data-folder";
import { runningDatabaseUrl } from "../installation/records";
import type { Settings } from "../installation/settings";

/** Changes nothing in the database, and does not migrate it. */
export async function backUp(
  settings: Settings,
  { file, overwrite }: { file: string; overwrite: boolean },
  stop?: AbortSignal,
): Promise<string[]> {
  checkDestination(file, overwrite);
  const runningUrl = await runningDatabaseUrl(settings);
  const { secret, demo } = identityOf(settings);
  if (!secret) {
    throw new CommandError(
      `${settings.dataDir} holds no secret that can be read, and links depend on it. Name Playpath's folder with --data, or set PLAYPATH_SECRET as it is for start.`,
    );
  }

  const { dataDir, databaseUrl } = settings;
  const { passphrase } = settings.backups;
  const needsCopy = runningUrl || !(databaseUrl || (await hasRoom(dataDir, 0)));
  const database = await (needsCopy
    ? openCopy({ dataDir, url: runningUrl, elsewhere: dirname(file) })
    : openUnmigrated(settings));
  try {
    const counts = await writeBackup(database.url, file, { secret, demo }, { passphrase, stop });
    if (counts.has("Link")) await warnOfWrongSecret(database.url, secret);
    return [
      `Backed up ${contentsOf(counts)} from ${databaseOf(settings)} to ${file}.`,
      passphrase
        ? "It is encrypted. Without PLAYPATH_BACKUP_PASSPHRASE nobody can restore it."
        : "Keep the file private: it holds health records and the secret behind links and sign-ins.",
    ];
  } finally {
    await database.close();
  }
}

/** Typing backup for restore must not write an empty clinic over the only copy of a full one. */
function checkDestination(file: string, overwrite: boolean): void {
  const look = (path: string) => {
    try {
      return statSync(path, { throwIfNoEntry: false });
    } catch (error) {
      throw new CommandError(`Cannot write ${file} (${systemCode(error)}).`);
    }
  };
  if (!look(dirname(file))) throw new CommandError(`There is no folder ${dirname(file)}.`);
  const found = look(file);
  if (found && !found.isFile())
    throw new CommandError(`${file} is not a file. Name a file to write.`);
  if (found && !overwrite) {
    throw new CommandError(`${file} already exists. Choose another name, or add --overwrite.`);
  }
}

/** Only a warning, since the records are worth keeping even when the right secret is lost. */
async function warnOfWrongSecret(databaseUrl: string, secret: string): Promise<void> {
  const service = openService({ databaseUrl, secret });
  if (await secretOpensLinks(service.operator).finally(service.close)) return;
  console.error(
    "warning: The secret in this backup is not the one that the newest link was made with, so links " +
      "will not work after a restore. Back up with the --data and PLAYPATH_SECRET that start is given.",
  );
}

const NOUNS = { Clinic: "clinic", Learner: "learner", PlaySession: "play session", Event: "event" };

/** Enough for an operator to see that it is the clinic that they meant. */
export function contentsOf(counts: RowCounts): string {
  const parts = Object.entries(NOUNS).map(([table, noun]) => {
    const count = counts.get(table) ?? 0;
    return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
  });
  return new Intl.ListFormat("en-GB").format(parts);
}

export const databaseOf = ({ dataDir, databaseUrl }: Settings) =>
  databaseUrl ? "the database in DATABASE_URL" : `the database in ${dataDir}`;

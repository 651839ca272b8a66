// Links, sign-ins and authenticator apps work only under the secret that they were made with.
import { copyFileSync, existsSync } from "node:fs";
import { join } from "node:path";
import type { Backup } from "@playpath/clinic/database";
import { CommandError, systemCode } from "../base/errors";
import { secretFile, storedSecret, storeSecret } from "../installation/data-folder";
import type { Settings } from "../installation/settings";

export function checkSecret(settings: Settings, { file, header: { secret } }: Backup): void {
  if (!secret || settings.secret === secret) return;
  const { dataDir, databaseUrl } = settings;
  // The file is read without the white space around it, so it could not stand in for this one.
  if (secret !== secret.trim()) {
    throw new CommandError(
      `${file} was made with a PLAYPATH_SECRET that begins or ends with white space. Set it to exactly that, and run this again.`,
    );
  }
  if (settings.secret) {
    throw new CommandError(
      `PLAYPATH_SECRET is not the secret in ${file}, so links and sign-ins would stop working. Run this again without it, then set it to what is written to ${secretFile(dataDir)}.`,
    );
  }
  const stored = storedSecret(dataDir);
  if (databaseUrl && existsSync(join(dataDir, "database")) && stored && stored !== secret) {
    throw new CommandError(
      `${dataDir} holds an embedded database whose links need another secret. Choose a new folder with --data.`,
    );
  }
}

/** Makes the backup's secret the folder's, keeping the one that it displaces. Gives lines to print. */
export function adoptSecret(settings: Settings, { header: { secret } }: Backup, time: string) {
  const { dataDir } = settings;
  if (!secret) return ["This backup holds no secret. Links need the one that was in use then."];
  if (settings.secret || storedSecret(dataDir) === secret) return [];

  const file = secretFile(dataDir);
  const aside = existsSync(file) && `${file}.replaced-${time}`;
  try {
    if (aside) copyFileSync(file, aside);
    storeSecret(dataDir, secret);
  } catch (error) {
    throw new CommandError(
      `The records were restored, but ${file} cannot be written (${systemCode(error)}). Put that right, and run this again with --replace.`,
    );
  }
  return [
    `Its secret is now in ${file}. Wherever PLAYPATH_SECRET is set, it must be the same.`,
    ...(aside ? [`The folder's earlier secret is in ${aside}.`] : []),
  ];
}

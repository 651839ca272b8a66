import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import {
  mergeRemovals,
  openBackup,
  readMigrations,
  readRemovals,
  restoreBackup,
  writeBackup,
} from "@playpath/db/server";
import { MIGRATIONS_DIR } from "@playpath/db/testing";
import { reapplyRemovals } from "../privacy/restoring/reapply";

interface World {
  readonly databaseUrl: string;
  readonly secret: string;
  readonly clock: { now: number };
}

/** Takes a backup, lets `since` happen, and restores the backup over it. */
export async function restoreAfter(
  { databaseUrl, secret, clock }: World,
  since: () => Promise<unknown>,
) {
  const folder = mkdtempSync(join(tmpdir(), "playpath-test-"));
  const file = join(folder, "clinic.playpath");
  try {
    await writeBackup(databaseUrl, file, { secret, demo: false });
    await since();
    clock.now += 1_000;
    const { entries } = mergeRemovals(await readRemovals(databaseUrl));
    const backup = await openBackup(file);
    const { finished } = await restoreBackup(
      databaseUrl,
      backup,
      await readMigrations(MIGRATIONS_DIR),
      (tx) => reapplyRemovals(tx, entries, new Date(clock.now)),
    ).finally(backup.close);
    clock.now += 1_000;
    return finished;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

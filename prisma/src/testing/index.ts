import { MIGRATIONS_DIR } from "../authoring/paths";
import { openScratch, scratchFiles } from "../authoring/scratch";
import { withConnection } from "../base/connection";
import type { RunningDatabase } from "../embedded/gate";
import { migrate, readMigrations } from "../migrations/migrate";
import { createEmptyDatabase, createManagedDatabase } from "./empty-database";
import { createOnServer } from "./server-databases";

export { costliestQuery } from "./query-work";
export { createEmptyDatabase, createManagedDatabase, MIGRATIONS_DIR, withConnection };

export type TestDatabase = RunningDatabase;

type Seed = (url: string) => Promise<unknown>;
type Create = () => Promise<TestDatabase>;

async function makeTemplate(serverUrl?: string, seed?: Seed): Promise<Create> {
  async function fill(url: string): Promise<void> {
    const migrations = await readMigrations(MIGRATIONS_DIR);
    await withConnection(url, (connection) => migrate(connection, migrations));
    await seed?.(url);
  }

  if (!serverUrl) {
    const files = await scratchFiles(fill);
    return () => openScratch(files);
  }
  const template = await createOnServer(serverUrl);
  await fill(template.url);
  return () => createOnServer(serverUrl, template.name);
}

/**
 * Gives fresh copies of one database, which each process migrates and seeds once: on the server in
 * `TEST_DATABASE_URL`, or else embedded. Nothing is kept between runs, so none is ever stale.
 */
export function copiesOf(seed?: Seed): Create {
  // Each benchmark starts a server of its own.
  const templates = new Map<string | undefined, Promise<Create>>();
  return async () => {
    const serverUrl = process.env.TEST_DATABASE_URL;
    const template = templates.get(serverUrl) ?? makeTemplate(serverUrl, seed);
    templates.set(serverUrl, template);
    return (await template)();
  };
}

/** A fresh, migrated database with no rows. */
export const createTestDatabase = copiesOf();

import { randomBytes } from "node:crypto";
import { openScratch } from "../authoring/scratch";
import type { RunningDatabase } from "../embedded/gate";
import { createOnServer, run } from "./server-databases";

export async function createEmptyDatabase(): Promise<RunningDatabase> {
  const serverUrl = process.env.TEST_DATABASE_URL;
  return serverUrl ? createOnServer(serverUrl) : openScratch();
}

/** On a server, its owner is no superuser, and it has a date style and time zone of its own. */
export async function createManagedDatabase(): Promise<RunningDatabase> {
  const serverUrl = process.env.TEST_DATABASE_URL;
  if (!serverUrl) return openScratch();
  const database = await createOnServer(serverUrl);
  const { name } = database;
  const url = new URL(database.url);
  const password = randomBytes(16).toString("hex");
  await run(
    serverUrl,
    `CREATE ROLE ${name} LOGIN PASSWORD '${password}';
     ALTER DATABASE ${name} OWNER TO ${name};
     ALTER DATABASE ${name} SET DateStyle = 'SQL, DMY';
     ALTER DATABASE ${name} SET TimeZone = 'Asia/Kolkata'`,
  );
  return {
    url: Object.assign(url, { username: name, password }).href,
    async close() {
      await database.close();
      await run(serverUrl, `DROP ROLE ${name}`);
    },
  };
}

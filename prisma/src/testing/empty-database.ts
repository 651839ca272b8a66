import { randomBytes } from "node:crypto";
import { openScratch } from "../authoring/scratch";
import { withConnection } from "../connection";
import type { RunningDatabase } from "../embedded/gate";

export async function createEmptyDatabase(): Promise<RunningDatabase> {
  const serverUrl = process.env.TEST_DATABASE_URL;
  return serverUrl ? createOnServer(serverUrl) : openScratch();
}

/** On a server, its owner is no superuser, and it has a date style and time zone of its own. */
export async function createManagedDatabase(): Promise<RunningDatabase> {
  const serverUrl = process.env.TEST_DATABASE_URL;
  if (!serverUrl) return openScratch();
  const database = await createOnServer(serverUrl);
  const url = new URL(database.url);
  const name = url.pathname.slice(1);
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
    close: () => database.close().then(() => run(serverUrl, `DROP ROLE ${name}`)),
  };
}

async function run(url: string, sql: string): Promise<void> {
  await withConnection(url, (connection) => connection.query(sql));
}

async function createOnServer(serverUrl: string): Promise<RunningDatabase> {
  const name = `playpath_test_${randomBytes(8).toString("hex")}`;
  await run(serverUrl, `CREATE DATABASE ${name} TEMPLATE template0 ENCODING 'UTF8'`);
  const url = new URL(serverUrl);
  url.pathname = name;
  return {
    url: url.href,
    close: () => run(serverUrl, `DROP DATABASE IF EXISTS ${name} WITH (FORCE)`),
  };
}

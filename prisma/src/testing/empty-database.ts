import { randomBytes } from "node:crypto";
import { openScratch } from "../authoring/scratch";
import { withConnection } from "../connection";
import type { RunningDatabase } from "../embedded/gate";

export async function createEmptyDatabase(): Promise<RunningDatabase> {
  const serverUrl = process.env.TEST_DATABASE_URL;
  return serverUrl ? createOnServer(serverUrl) : openScratch();
}

async function createOnServer(serverUrl: string): Promise<RunningDatabase> {
  const name = `playpath_test_${randomBytes(8).toString("hex")}`;
  const run = async (sql: string) => {
    await withConnection(serverUrl, (connection) => connection.query(sql));
  };
  await run(`CREATE DATABASE ${name} TEMPLATE template0 ENCODING 'UTF8'`);
  const url = new URL(serverUrl);
  url.pathname = name;
  return { url: url.href, close: () => run(`DROP DATABASE IF EXISTS ${name} WITH (FORCE)`) };
}

import { randomBytes } from "node:crypto";
import { withConnection } from "../base/connection";
import type { RunningDatabase } from "../embedded/gate";

/** Several runs may share a server, so each names its databases after itself. */
export const runPrefix = () => `playpath_test_${process.env.PLAYPATH_TEST_RUN ?? ""}`;

export const run = (url: string, sql: string) =>
  withConnection(url, (connection) => connection.query(sql));

export async function dropOnServer(serverUrl: string, name: string): Promise<void> {
  await run(serverUrl, `DROP DATABASE IF EXISTS ${name} WITH (FORCE)`);
}

export async function createOnServer(
  serverUrl: string,
  template = "template0",
): Promise<RunningDatabase & { name: string }> {
  const name = runPrefix() + randomBytes(8).toString("hex");
  await run(serverUrl, `CREATE DATABASE ${name} TEMPLATE ${template} ENCODING 'UTF8'`);
  const url = new URL(serverUrl);
  url.pathname = name;
  return { name, url: url.href, close: () => dropOnServer(serverUrl, name) };
}

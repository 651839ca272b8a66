import { randomBytes } from "node:crypto";
import { dropOnServer, run, runPrefix } from "./server-databases";

export function setup(): void {
  process.env.PLAYPATH_TEST_RUN = randomBytes(4).toString("hex");
}

/** A template on a server outlives the test file that made it. */
export async function teardown(): Promise<void> {
  const serverUrl = process.env.TEST_DATABASE_URL;
  if (!serverUrl) return;
  const left = `SELECT datname FROM pg_database WHERE starts_with(datname, '${runPrefix()}')`;
  for (const { datname } of (await run(serverUrl, left)).rows) {
    await dropOnServer(serverUrl, datname);
  }
}

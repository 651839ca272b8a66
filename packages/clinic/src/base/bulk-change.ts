import { analyseChangedTables, type Client } from "@playpath/db";
import { log } from "../telemetry/log";

/**
 * Waits for a change that may touch much of a table, then brings the planner's statistics up to
 * date. Its transactions must call `countChangesAtOnce`.
 */
export async function withFreshStatistics<T>(db: Client, change: Promise<T>): Promise<T> {
  const result = await change;
  // The change is made, so this must not fail it.
  await analyseChangedTables(db).catch((err) => log.warn({ err }, "Statistics were not refreshed"));
  return result;
}

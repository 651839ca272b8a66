import { withConnection } from "../base/connection";
import { MANY_ROWS, tablesWhere } from "../client/client";
import { reportProblem } from "./backend";

/** PostgreSQL's own time between checkpoints. */
const EVERY_MS = 5 * 60_000;

/** Tables past autovacuum's default thresholds for change or for age. */
const DUE_FOR_VACUUM = tablesWhere(
  `greatest(n_dead_tup, n_mod_since_analyze) > ${MANY_ROWS} OR age(relfrozenxid) > 200000000`,
);

/**
 * PGlite has no background workers. Left alone, its log grows until it is closed, dead rows
 * stay, and the planner never learns how large a table is.
 */
export function runUpkeep(url: string): Promise<void> {
  return withConnection(url, async (connection) => {
    const { rows } = await connection.query<{ name: string }>(DUE_FOR_VACUUM);
    for (const { name } of rows) await connection.query(`VACUUM (ANALYZE) ${name}`);
    await connection.query("CHECKPOINT");
  });
}

/** Returns the function that stops it. */
export function scheduleUpkeep(url: string): () => Promise<void> {
  let running = Promise.resolve();
  const timer = setInterval(() => {
    running = running
      .then(() => runUpkeep(url))
      .catch((error) => reportProblem("Database upkeep failed", error));
  }, EVERY_MS);
  return () => {
    clearInterval(timer);
    return running;
  };
}

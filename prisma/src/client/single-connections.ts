import pg from "pg";
import { poolSettings } from "./client";

/** A dropped connection fails only its own query, and the next one opens another. */
function oneConnection(settings: pg.PoolConfig) {
  const pool = new pg.Pool({ ...settings, max: 1 }).on("error", () => {});
  return {
    query: async <Row extends object>(text: string, ...values: string[]): Promise<Row[]> =>
      (await pool.query<Row>(text, values)).rows,
    async close(): Promise<void> {
      if (!pool.ending) await pool.end();
    },
  };
}

/**
 * One connection for SQL that runs many times a second. It never waits behind the client's pool,
 * and it skips Prisma, which costs more than such a statement does.
 */
export const createExpressLine = (url: string) => oneConnection(poolSettings(url));

export type ExpressLine = ReturnType<typeof createExpressLine>;

/** No statement at all, which the embedded database knows by sight and answers out of turn. */
export const PING = "-- ping";

const PATIENCE_MS = 5_000;

/** Asks whether the database is at work, on a connection that waits behind no other query. */
export function createPinger(url: string) {
  const { query, close } = oneConnection({
    connectionString: url,
    connectionTimeoutMillis: PATIENCE_MS,
    query_timeout: PATIENCE_MS,
  });
  return { ping: async (): Promise<void> => void (await query(PING)), close };
}

import pg from "pg";
import { poolSettings } from "./client";

/**
 * One connection for SQL that runs many times a second. It never waits behind the client's pool,
 * and it skips Prisma, which costs more than such a statement does.
 */
export function createExpressLine(url: string) {
  const pool = new pg.Pool({ ...poolSettings(url), max: 1 });
  // A dropped connection fails only its own query, and the next one opens another.
  pool.on("error", () => {});
  return {
    query: async <Row extends object>(text: string, ...values: string[]): Promise<Row[]> =>
      (await pool.query<Row>(text, values)).rows,
    async close(): Promise<void> {
      if (!pool.ending) await pool.end();
    },
  };
}

export type ExpressLine = ReturnType<typeof createExpressLine>;

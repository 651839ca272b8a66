import { PrismaPg } from "@prisma/adapter-pg";
import pg, { type PoolConfig } from "pg";
import { type Prisma, PrismaClient } from "../generated/client";

export type Client = PrismaClient;
export type Transaction = Prisma.TransactionClient;

/** The embedded database serves one transaction at a time, so a start may have to queue. */
const QUEUE_MS = 30_000;
const TRANSACTION_MS = 30_000;

const SESSION_SETTINGS = [
  // Prisma's adapter writes times without an offset and discards the offset of those it reads.
  "SET TimeZone = 'UTC'",
  "SET DateStyle = 'ISO, MDY'",
  // Expecting a few rows on each side of a join, the planner would hold one side and compare every
  // pair. That saves microseconds if it is right, and takes minutes if its statistics are stale.
  "SET enable_material = off",
].join("; ");

export const poolSettings = (url: string): PoolConfig => ({
  connectionString: url,
  connectionTimeoutMillis: QUEUE_MS,
  keepAlive: true,
  onConnect: async (connection) => {
    await connection.query(SESSION_SETTINGS);
  },
});

export function createClient(url: string): Client {
  // The adapter listens for the pool's errors: a dropped connection fails only its own query.
  const adapter = new PrismaPg(poolSettings(url));
  return new PrismaClient({
    adapter,
    transactionOptions: { maxWait: QUEUE_MS, timeout: TRANSACTION_MS },
  });
}

/** The longest that a timer can wait. */
const UNLIMITED_MS = 2 ** 31 - 1;

/** One transaction with no time limit, for work that needs both Prisma and a plain connection. */
export async function inLongTransaction<T>(
  url: string,
  work: (tx: Transaction, connection: pg.Client) => Promise<T>,
): Promise<T> {
  const pool = new pg.Pool({ ...poolSettings(url), max: 1 });
  const connected = new Promise<pg.Client>((resolve) => pool.once("acquire", resolve));
  const client = new PrismaClient({ adapter: new PrismaPg(pool, { disposeExternalPool: true }) });
  try {
    return await client.$transaction(async (tx) => work(tx, await connected), {
      isolationLevel: "ReadCommitted",
      maxWait: QUEUE_MS,
      timeout: UNLIMITED_MS,
    });
  } finally {
    await client.$disconnect();
  }
}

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

/** The tables, of those that may be analysed, for which a condition on their counters holds. */
export const tablesWhere = (condition: string) => `
  SELECT relid::regclass::text AS name
  FROM pg_stat_all_tables JOIN pg_class ON pg_class.oid = relid
  WHERE relkind = 'r' AND pg_has_role(relowner, 'USAGE') AND (${condition})`;

/** Autovacuum's default, in rows changed. */
export const MANY_ROWS = "50 + 0.1 * greatest(reltuples, 0)";

/** Has this transaction's changes counted as it ends. PostgreSQL may otherwise take ten seconds. */
export const countChangesAtOnce = (tx: Transaction) =>
  tx.$executeRaw`SELECT pg_stat_force_next_flush()`;

/** Analyses each table that has changed much, as autovacuum would a minute or more from now. */
export async function analyseChangedTables(db: Client): Promise<void> {
  const due = tablesWhere(`schemaname <> 'pg_catalog' AND n_mod_since_analyze > ${MANY_ROWS}`);
  for (const { name } of await db.$queryRawUnsafe<{ name: string }[]>(due)) {
    await db.$executeRawUnsafe(`ANALYZE (SKIP_LOCKED) ${name}`);
  }
}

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

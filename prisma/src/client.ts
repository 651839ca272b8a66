import { PrismaPg } from "@prisma/adapter-pg";
import type { PoolConfig } from "pg";
import { type Prisma, PrismaClient } from "./generated/client";

export type Client = PrismaClient;
export type Transaction = Prisma.TransactionClient;

/** The embedded database serves one transaction at a time, so a start may have to queue. */
const QUEUE_MS = 30_000;
const TRANSACTION_MS = 30_000;

export const poolSettings = (url: string): PoolConfig => ({
  connectionString: url,
  connectionTimeoutMillis: QUEUE_MS,
  keepAlive: true,
  // Prisma's adapter writes times without an offset and discards the offset of those it reads.
  onConnect: async (connection) => {
    await connection.query("SET TimeZone = 'UTC'; SET DateStyle = 'ISO, MDY'");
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

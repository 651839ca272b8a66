import { setTimeout as sleep } from "node:timers/promises";
import type { Client } from "@playpath/db";
import { gauge } from "./metrics";

const PATIENCE_MS = 3_000;

/** Gives the function that brings the database's gauges up to date. It never rejects. */
export function measureDatabase(db: Client): () => Promise<void> {
  const define = (name: string, help: string) => gauge({ name: `playpath_database_${name}`, help });
  const up = define("up", "Whether the database answered at this scrape");
  const seconds = define("query_seconds", "How long it took to answer, with any wait for a turn");
  const size = define("size_bytes", "Its size on disk");
  const connections = define("connections", "Connections to it, from every node");

  return async () => {
    const began = performance.now();
    const asking = db.$queryRaw<{ size: number; connections: number }[]>`
      SELECT pg_database_size(current_database())::float8 AS size,
        (SELECT count(*)::int FROM pg_stat_activity WHERE datname = current_database()) AS connections`;
    const [row] = await Promise.race([
      asking.catch(() => []),
      sleep(PATIENCE_MS, [], { ref: false }),
    ]);
    up.set(row ? 1 : 0);
    seconds.set((performance.now() - began) / 1000);
    if (!row) return;
    size.set(row.size);
    connections.set(row.connections);
  };
}

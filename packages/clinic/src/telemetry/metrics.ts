import { setTimeout as sleep } from "node:timers/promises";
import type { Client } from "@playpath/db";
import {
  AggregatorRegistry,
  Counter,
  type CounterConfiguration,
  collectDefaultMetrics,
  Gauge,
  type GaugeConfiguration,
  Histogram,
  type HistogramConfiguration,
  Registry,
} from "prom-client";

// On the global object, because one process may hold several bundles of this file.
const shared = globalThis as { playpathMetrics?: Registry };

function registry(): Registry {
  shared.playpathMetrics ??= new Registry();
  return shared.playpathMetrics;
}

const defined = <Metric>(name: string) => registry().getSingleMetric(name) as Metric | undefined;

/** Defining a name again gives the first definition. Labels must come from a small, fixed set. */
export const counter = <Label extends string>(definition: CounterConfiguration<Label>) =>
  defined<Counter<Label>>(definition.name) ??
  new Counter({ ...definition, registers: [registry()] });

export const histogram = <Label extends string>(definition: HistogramConfiguration<Label>) =>
  defined<Histogram<Label>>(definition.name) ??
  new Histogram({ ...definition, registers: [registry()] });

/** One with `collect` replaces an earlier definition, whose `collect` would read stale state. */
export function gauge<Label extends string>(definition: GaugeConfiguration<Label>): Gauge<Label> {
  if (definition.collect) registry().removeSingleMetric(definition.name);
  return (
    defined<Gauge<Label>>(definition.name) ?? new Gauge({ ...definition, registers: [registry()] })
  );
}

/** Adds CPU, memory, garbage collection and event-loop delay. Call it once in a process. */
export const measureProcess = () => collectDefaultMetrics({ register: registry() });

/** Plain JSON, to be sent to the launcher. */
export const snapshotMetrics = () => registry().getMetricsAsJSON();

export type MetricsSnapshot = Awaited<ReturnType<typeof snapshotMetrics>>;

/** Prometheus's text format, in which each sample is labelled with its `service`. */
export function mergeMetrics(snapshots: Record<string, MetricsSnapshot>): Promise<string> {
  const labelled = Object.entries(snapshots).map(([service, metrics]) =>
    metrics.map((metric) => ({
      ...metric,
      values: metric.values.map((value) => ({ ...value, labels: { ...value.labels, service } })),
    })),
  );
  return AggregatorRegistry.aggregate(labelled).metrics();
}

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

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

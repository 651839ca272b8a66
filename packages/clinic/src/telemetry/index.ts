export { createLogger, type Logger, log } from "./log";
export {
  counter,
  gauge,
  histogram,
  type MetricsSnapshot,
  measureProcess,
  mergeMetrics,
  snapshotMetrics,
} from "./metrics";

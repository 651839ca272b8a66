export { type Clock, readClock } from "./clock";
export * from "./detection/calibration";
export {
  completedMovements,
  createDetector,
  type Detector,
  type DetectorState,
} from "./detection/detector";
export type { Pose, PoseSample } from "./detection/pose";
export type { Signal } from "./detection/sight";
export { formatTrace, roundTrace, TRACE_COLUMNS } from "./detection/trace";
export { payloadsOf } from "./events";
export type { GameTypes, MovementSettings } from "./game";
export * from "./reach";
export type { Circumstances, Symptoms } from "./results";
export { COUNTDOWN_MS } from "./round";
export type { MovementActivity } from "./rules";
export type { MovementCommand, MovementEvent } from "./schemas";
export { isBeforeSetUp, type MovementView } from "./state";
export { type MovementSummary, trackingQuality } from "./summary";
export * from "./vocabulary";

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
export type { GameTypes, MovementSettings } from "./game";
export type { Circumstances, Symptoms } from "./results";
export { COUNTDOWN_MS } from "./round";
export type { MovementActivity } from "./rules";
export type { MovementCommand } from "./schemas";
export { isBeforeSetUp, type MovementView, readClock } from "./state";
export * from "./vocabulary";

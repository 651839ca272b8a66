export type * from "../../../activities/space-walking/pose";
export { judgePlacement, type Placement } from "./calibration/placement";
export { createPractice, type PracticeState } from "./calibration/practice";
export { type Peak, scaleThresholds } from "./calibration/scaling";
export { createStandStill, type StandStillState } from "./calibration/stand-still";
export { completedMovements, createDetector, type Detector, type DetectorState } from "./detector";
export type { Signal } from "./signals";
export { formatTrace, roundTrace, TRACE_COLUMNS } from "./trace";

/** Where the head is and which way it faces, as the camera sees it. */
export interface Pose {
  /** Grows to the player's right. */
  readonly xMm: number;
  /** Grows away from the screen. */
  readonly zMm: number;
  /** Grows to the player's right. */
  readonly yawDeg: number;
  /** Grows upward. */
  readonly pitchDeg: number;
}

export interface PoseSample {
  /** When the frame was captured, on a monotonic clock. */
  readonly tMs: number;
  /** Null when the frame did not show the player. */
  readonly pose: Pose | null;
}

import { createObservable, type Observable } from "@/shared/observable";

/** The player's position and head, in units of the game's thresholds. */
export interface Stance {
  /** 1 is a step to the right. */
  readonly x: number;
  /** 1 is a step back. */
  readonly z: number;
  /** 1 is a full turn to the player's right. */
  readonly yaw: number;
  /** 1 is a full look upward. */
  readonly pitch: number;
}

export const AT_REST: Stance = { x: 0, z: 0, yaw: 0, pitch: 0 };

/** Carries the stance to the scene many times a second, without rendering React. */
export type Follow = Observable<Stance>;

export const createFollow = () => createObservable(AT_REST);

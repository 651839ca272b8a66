import type { Fractions } from "@playpath/game-core/movement";
import { createObservable, type Observable } from "@/shared/observable";

/** The player's position and head, in units of the game's thresholds. */
export type Stance = Fractions;

export const AT_REST: Stance = { x: 0, z: 0, yaw: 0, pitch: 0 };

/** Carries the stance to the scene many times a second, without rendering React. */
export type Follow = Observable<Stance>;

export const createFollow = () => createObservable(AT_REST);

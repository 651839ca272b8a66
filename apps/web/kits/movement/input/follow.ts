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
export interface Follow {
  get(): Stance;
  set(stance: Stance): void;
  subscribe(listener: () => void): () => void;
}

export function createFollow(): Follow {
  let current = AT_REST;
  const listeners = new Set<() => void>();
  return {
    get: () => current,
    set(stance) {
      current = stance;
      for (const listener of listeners) listener();
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

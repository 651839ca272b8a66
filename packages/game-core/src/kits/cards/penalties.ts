export const PENALTIES = ["none", "time", "point"] as const;
export type Penalty = (typeof PENALTIES)[number];

/** The time penalty. */
export const LOCK_OUT_MS = 5_000;

export const scoreOf = (penalty: Penalty, sets: number, wrongClaims: number) =>
  penalty === "point" ? sets - wrongClaims : sets;

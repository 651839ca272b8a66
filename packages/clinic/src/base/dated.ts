/** A value that an edit replaced, at `until` milliseconds since 1970. */
export type Earlier<T> = T & { readonly until: number };

/** The value in force at an instant. `earlier` is oldest first. */
export const inForce = <T>(earlier: readonly Earlier<T>[], present: T, at: number): T =>
  earlier.find(({ until }) => at < until) ?? present;

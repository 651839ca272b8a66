import { setImmediate } from "node:timers/promises";

const ROWS_IN_A_TURN = 500;

/** Goes through a roster's rows, letting other requests in between every few milliseconds' work. */
export async function inTurns<Row>(rows: readonly Row[], visit: (row: Row) => void): Promise<void> {
  for (let at = 0; at < rows.length; at += ROWS_IN_A_TURN) {
    if (rows.length > ROWS_IN_A_TURN) await setImmediate();
    rows.slice(at, at + ROWS_IN_A_TURN).forEach(visit);
  }
}

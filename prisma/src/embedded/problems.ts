import { reasonOf } from "../database-error";

/** `reason` is the engine's own account of a crash or of its upkeep, and quotes no row. */
type Listener = (problem: { message: string; reason: string }) => void;

let listener: Listener = ({ message, reason }) => console.error(`${message}: ${reason}.`);

/** Sends the embedded database's problems somewhere other than the terminal. */
export function onDatabaseProblem(next: Listener): void {
  listener = next;
}

export const reportProblem = (message: string, error: unknown) =>
  listener({ message, reason: reasonOf(error) });

export type RefusalCode =
  "not_found" | "forbidden" | "invalid" | "conflict" | "throttled" | "no_space";

/** An expected "no". Its message names the cause and is fit to show to staff. */
export class Refusal extends Error {
  override readonly name = "Refusal";

  constructor(
    readonly code: RefusalCode,
    message: string,
  ) {
    super(message);
  }
}

/** By name, because a bundler may give each route its own copy of the class. */
export const isRefusal = (error: unknown): error is Refusal =>
  error instanceof Error && error.name === "Refusal";

export const invalid = (message: string) => new Refusal("invalid", message);
export const conflict = (message: string) => new Refusal("conflict", message);
export const forbidden = (message: string) => new Refusal("forbidden", message);

/** Also the answer for a record that exists but is someone else's. */
export const notFound = (what: string) => new Refusal("not_found", `${what} not found.`);

/** `subject` is such as "These safeguards were". */
export const overtaken = (subject: string) =>
  conflict(`${subject} changed while you were editing.`);

/** The API requires what was `seen`. Only a caller in this process, such as the demo, omits it. */
export function refuseStale<T>(seen: T | undefined, current: T, subject: string): void {
  if (seen !== undefined && seen !== current) throw overtaken(subject);
}

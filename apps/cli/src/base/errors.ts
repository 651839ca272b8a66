/** Something that the operator can put right. It is shown as one line, with no stack trace. */
export class CommandError extends Error {
  override readonly name = "CommandError";
}

/** By name, so that a command which needs no database starts without that code. */
export const isExpected = (error: unknown): error is Error =>
  error instanceof Error && ["CommandError", "DatabaseError", "Refusal"].includes(error.name);

/** The code of an error from the operating system, such as `EADDRINUSE`. */
export function systemCode(error: unknown): string | undefined {
  return error instanceof Error && "syscall" in error && "code" in error
    ? String(error.code)
    : undefined;
}

export const messageOf = (error: unknown) =>
  error instanceof Error ? error.message : String(error);

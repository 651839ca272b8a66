/** Something that the operator can put right. It is shown as one line, with no stack trace. */
export class StartError extends Error {}

/** The code of an error from the operating system, such as `EADDRINUSE`. */
export function systemCode(error: unknown): string | undefined {
  return error instanceof Error && "syscall" in error && "code" in error
    ? String(error.code)
    : undefined;
}

export const messageOf = (error: unknown) =>
  error instanceof Error ? error.message : String(error);

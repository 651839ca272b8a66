/** A failure that whoever runs Playpath can put right. The message is one line, safe to print. */
export class DatabaseError extends Error {
  override name = "DatabaseError";
  /** Nothing is wrong with the folder: another process has it. */
  inUse = false;
}

export function reasonOf(error: unknown): string {
  // Emscripten throws plain objects.
  const { message = String(error) }: { message?: string } = Object(error);
  return message.replace(/\s+/g, " ").replace(/\.?\s*$/, "");
}

/** Says what could not be done, and why. */
export const failed = (what: string, cause: unknown) =>
  new DatabaseError(`${what}: ${reasonOf(cause)}.`, { cause });

export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && "code" in error ? String(error.code) : undefined;
}

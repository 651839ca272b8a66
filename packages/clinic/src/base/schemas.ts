import { sha256Schema } from "@playpath/game-core/schemas";
import { z } from "zod";

export function within({ min, max }: { min: number; max: number }) {
  const message = `Enter a whole number from ${min} to ${max}`;
  return z.int(message).min(min, message).max(max, message);
}

export const upTo = (max: number) => within({ min: 1, max });

export const askFor = (field: string) =>
  `Send "${field}", as you last read it, so that a colleague's change is not overwritten`;

/** For the field in which a save says what it was made from, so that it overwrites no colleague's. */
export const seen = <Output, Input>(field: string, value: z.ZodType<Output, Input>) =>
  z.custom<Input>((given) => given !== undefined, askFor(field)).pipe(value);

export const seenVersion = seen("version", sha256Schema);
export const seenRevision = seen("revision", z.int());

function isTimeZone(name: string): boolean {
  try {
    new Intl.DateTimeFormat("en", { timeZone: name });
    return true;
  } catch {
    return false;
  }
}

export const timeZoneSchema = z
  .string()
  .refine(isTimeZone, "Choose a time zone, such as Europe/London");

/** A line for each issue, led by where it is. */
export const describeIssues = (error: z.ZodError): string[] =>
  error.issues.map(({ path, message }) =>
    path.length > 0 ? `${path.join(".")}: ${message}` : message,
  );

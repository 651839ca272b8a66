import { type DestinationStream, pino } from "pino";

const MOST_FRAMES = 12;
const MOST_CAUSES = 4;
const IDENTIFIER = /^[\w$]{1,63}$/;
const FRAME = /^\s+at (.+:\d+:\d+\)?)$/;

/** Follows a path of properties, and gives what is there only if it reads as a name in code. */
function identifierAt(value: unknown, ...path: string[]): string | undefined {
  const found = path.reduce<unknown>((holder, key) => Object(holder)[key], value);
  return typeof found === "string" && IDENTIFIER.test(found) ? found : undefined;
}

/** A stack begins with the message, whose own lines could pass for frames. */
function framesOf({ stack = "", message }: Error): string[] {
  const start = stack.indexOf(message);
  if (start < 0) return [];
  return stack
    .slice(start + message.length)
    .split("\n")
    .flatMap((line) => FRAME.exec(line)?.[1] ?? [])
    .slice(0, MOST_FRAMES);
}

/**
 * What kind of error it is and where it arose, and never its message: Prisma, PostgreSQL, mail
 * servers and `JSON.parse` all quote the values that they were given.
 */
function safeError(error: unknown, causes = MOST_CAUSES): object {
  if (!(error instanceof Error)) return { type: typeof error };
  return {
    type: identifierAt(error, "name") ?? "Error",
    /** Such as `ECONNREFUSED`, Prisma's `P2002` or the SQLSTATE `23505`. */
    code: identifierAt(error, "code"),
    sqlState:
      identifierAt(error, "meta", "driverAdapterError", "cause", "originalCode") ??
      identifierAt(error, "cause", "originalCode"),
    /** Only under `npm run dev`. */
    message: process.env.NODE_ENV === "development" ? error.message : undefined,
    stack: framesOf(error),
    cause:
      error.cause instanceof Error && causes > 0 ? safeError(error.cause, causes - 1) : undefined,
  };
}

/** `err` takes whatever was caught. Nothing else may come from a person, or identify one. */
type Fields = { err?: unknown } & Record<string, unknown>;

/** The message is required because pino would otherwise use the error's own. */
interface Write {
  (message: string): void;
  (fields: Fields, message: string): void;
}

interface Logger extends Record<"debug" | "info" | "warn" | "error", Write> {
  level: string;
}

/** JSON lines on stderr, at the level that the launcher has put in the environment. */
export function createLogger(service: string, stream: DestinationStream = process.stderr): Logger {
  const level = process.env.PLAYPATH_LOG_LEVEL ?? "";
  return pino(
    {
      level: level === "silent" || Object.hasOwn(pino.levels.values, level) ? level : "warn",
      base: { service },
      timestamp: pino.stdTimeFunctions.isoTime,
      serializers: { err: (error) => safeError(error), error: (error) => safeError(error) },
      formatters: { level: (label) => ({ level: label }) },
    },
    stream,
  );
}

/** This process's log. The launcher tells each service its name. */
export const log = createLogger(process.env.PLAYPATH_SERVICE ?? "launcher");

import { type DestinationStream, pino } from "pino";
import { safeError } from "./safe-error";

/** `err` takes whatever was caught. Nothing else may come from a person, or identify one. */
type Fields = { err?: unknown } & Record<string, unknown>;

/** The message is required because pino would otherwise use the error's own. */
interface Write {
  (message: string): void;
  (fields: Fields, message: string): void;
}

export interface Logger extends Record<"debug" | "info" | "warn" | "error", Write> {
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

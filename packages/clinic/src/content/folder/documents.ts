import type { Result } from "@playpath/game-core";
import type { z } from "zod";
import { describeIssues } from "../../base/schemas";

/** Decodes as a learner's browser will: UTF-8, with or without a byte order mark. */
export function parseDocument<T>(bytes: Uint8Array, schema: z.ZodType<T>): Result<T, string[]> {
  let json: unknown;
  try {
    json = JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  } catch (error) {
    const cause =
      error instanceof SyntaxError ? `is not JSON (${error.message})` : "must be saved as UTF-8";
    return { ok: false, problem: [cause] };
  }
  const parsed = schema.safeParse(json);
  return parsed.success
    ? { ok: true, value: parsed.data }
    : { ok: false, problem: describeIssues(parsed.error) };
}

import { z } from "zod";

/** PostgreSQL can store neither a NUL nor half of a surrogate pair. */
const UNSTORABLE = /[\0\p{Surrogate}]/u;

/** Text that a person typed. */
export const textSchema = (max: number) =>
  z
    .string()
    .trim()
    .max(max, `Use at most ${max} characters`)
    .refine((value) => !UNSTORABLE.test(value), "Remove the characters that are not text");

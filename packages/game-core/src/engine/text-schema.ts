import { z } from "zod";
import { cleanName, showsSomething } from "./names";

/** PostgreSQL can store neither a NUL nor half of a surrogate pair. */
const UNSTORABLE = /[\0\p{Surrogate}]/u;

/** Text that a person typed. It is empty if it would show nothing. */
export const textSchema = (max: number) =>
  z
    .string()
    .trim()
    .max(max, `Use at most ${max} characters`)
    .refine((value) => !UNSTORABLE.test(value), "Remove the characters that are not text")
    .overwrite((value) => (showsSomething(value) ? value : ""));

/** What a person, a clinic or anything else is called. */
export const nameSchema = (max: number) => textSchema(max).overwrite(cleanName);

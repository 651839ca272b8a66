import { z } from "zod";
import { RELEASE_KINDS } from "./content/release";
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

export const keySchema = z
  .string()
  .regex(/^[a-z][a-z0-9_]{0,79}$/, "must be lower-case letters, digits and underscores");

export const stringKeySchema = z.string().regex(/^[a-z][a-zA-Z0-9_.]{0,199}$/);

export const languageSchema = z
  .string()
  .regex(/^[a-z]{2,3}(-[A-Za-z0-9]{2,8}){0,3}$/, "must be a language tag, such as en or pt-BR");

export const sha256Schema = z.string().regex(/^[0-9a-f]{64}$/, "must be a SHA-256 in hexadecimal");

export const stringsSchema = z.record(stringKeySchema, z.string().regex(/\S/, "must not be blank"));

export const releaseRefSchema = z.strictObject({
  kind: z.enum(RELEASE_KINDS),
  key: z.union([keySchema, languageSchema]),
  checksum: sha256Schema,
});

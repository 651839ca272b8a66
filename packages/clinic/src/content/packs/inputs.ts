import { RELEASE_KINDS } from "@playpath/game-core";
import { z } from "zod";

/** One concept or language, or with neither field, all of them. */
export const packExportInput = z.union(
  [z.strictObject({ kind: z.enum(RELEASE_KINDS), key: z.string().max(100) }), z.strictObject({})],
  "Name a kind (concept or locale) and a key, or neither",
);
export type PackExportInput = z.infer<typeof packExportInput>;

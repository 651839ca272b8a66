import { RELEASE_KINDS } from "@playpath/game-core";
import { z } from "zod";

/** Those that play, as their cards show, or the newest, which may be in review. */
const releases = z.enum(["playing", "newest"]).optional();

/** One concept or language, or with no kind and key, all of them. */
export const packExportInput = z.union(
  [
    z.strictObject({ kind: z.enum(RELEASE_KINDS), key: z.string().max(100), releases }),
    z.strictObject({ releases }),
  ],
  "Name a kind (concept or locale) and a key, or neither",
);
export type PackExportInput = z.infer<typeof packExportInput>;

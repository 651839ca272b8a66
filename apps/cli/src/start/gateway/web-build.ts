import { readFileSync } from "node:fs";
import { z } from "zod";

const manifestSchema = z.object({
  /** In the order in which Next tries them. */
  routes: z.array(
    z.object({ page: z.string(), regex: z.string().transform((text) => RegExp(text)) }),
  ),
  /** Hashes of each prerendered page's inline scripts, by its path. */
  scripts: z
    .record(z.string(), z.array(z.string()))
    .transform((all) => new Map(Object.entries(all))),
  /** Hashes of every page's inline styles. */
  styles: z.array(z.string()),
});

/** Written by `scripts/bundle/web-manifest.js`. */
export type WebBuild = z.infer<typeof manifestSchema>;

export const readWebBuild = (file: string): WebBuild =>
  manifestSchema.parse(JSON.parse(readFileSync(file, "utf8")));

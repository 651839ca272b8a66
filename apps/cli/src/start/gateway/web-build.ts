import { readFileSync } from "node:fs";
import { z } from "zod";

const manifestSchema = z.object({
  /** In the order in which Next tries them. */
  routes: z.array(
    z.object({ page: z.string(), regex: z.string().transform((text) => RegExp(text)) }),
  ),
  prerendered: z.array(z.string()),
  /** Hashes of the inline code that can carry no nonce. */
  scripts: z.array(z.string()),
  styles: z.array(z.string()),
});

/** Written by `scripts/bundle/web-manifest.js`. */
export type WebBuild = z.infer<typeof manifestSchema>;

export const readWebBuild = (file: string): WebBuild =>
  manifestSchema.parse(JSON.parse(readFileSync(file, "utf8")));

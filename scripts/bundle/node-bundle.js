import { readJson, root } from "../checkout/root.js";

/**
 * esbuild's options for a program that runs on Node.
 * @param {Record<string, string>} entryPoints Paths from the root, by output name.
 * @param {string} outdir
 * @returns {import("esbuild").BuildOptions}
 */
export function nodeBundle(entryPoints, outdir) {
  return {
    absWorkingDir: root,
    entryPoints,
    outdir,
    bundle: true,
    // Code behind a dynamic import, such as the database client, then loads only when used.
    splitting: true,
    format: "esm",
    platform: "node",
    target: "node20.19",
    // The root's dependencies are the packages with native or wasm files, which cannot be bundled.
    external: Object.keys(readJson("package.json").dependencies),
    // Bundled CommonJS packages still call `require` for Node's own modules.
    banner: {
      js: `import { createRequire as bundleRequire } from "node:module";
const require = bundleRequire(import.meta.url);`,
    },
    logLevel: "warning",
  };
}

export const REALTIME_ENTRY = { main: "apps/realtime/src/main.ts" };

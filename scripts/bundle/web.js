import { existsSync } from "node:fs";
import { cp, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { root } from "../checkout/root.js";
import { run, script, tool } from "../checkout/run.js";
import { writeNotices } from "./notices.js";
import { replaceDist } from "./output.js";
import { bundlePlayWorker } from "./play-worker.js";
import { bundleTracker, trackerEnvironment, writeTracker } from "./tracker.js";
import { writeWebManifest } from "./web-manifest.js";

const web = join(root, "apps/web");
const standalone = join(web, ".next/standalone");

/**
 * Binaries for this system only. Argon2 comes with the root package instead, and sharp serves
 * nothing but the image optimiser, which is off.
 */
const NATIVE = ["@node-rs", "@img", "sharp"].map((name) => join(standalone, "node_modules", name));
/** Next cannot tell which files the logger loads, and so takes its tests too. */
const PACKAGE_TESTS = /node_modules[\\/][^\\/]+[\\/]test$/;

/**
 * Next notes where it was built. The server never looks there, and a package should not tell.
 * @param {string} app
 */
async function forgetCheckout(app) {
  for (const name of ["server.js", ".next/required-server-files.json"]) {
    const text = await readFile(join(app, name), "utf8");
    const path = /("(?:outputFileTracingRoot|root|repoRoot|appDir)": ?)"(?:[^"\\]|\\.)*"/g;
    await writeFile(join(app, name), text.replace(path, '$1"."'));
  }
}

await script(async () => {
  const tracker = await bundleTracker();
  await run({
    name: "next build",
    command: [...tool("next"), "build"],
    cwd: web,
    env: { NODE_ENV: "production", ...trackerEnvironment(tracker) },
  });
  await replaceDist("web", async (folder) => {
    // Turbopack links to the packages that it leaves unbundled, and npm does not pack links.
    await cp(standalone, folder, {
      recursive: true,
      dereference: true,
      filter: (path) => !NATIVE.includes(path) && !PACKAGE_TESTS.test(path),
    });
    for (const assets of [".next/static", "public"].filter((path) => existsSync(join(web, path)))) {
      await cp(join(web, assets), join(folder, "apps/web", assets), { recursive: true });
    }
    await writeTracker(tracker, join(folder, "apps/web/public"));
    await bundlePlayWorker(join(folder, "apps/web"));
    await writeWebManifest(join(folder, "apps/web"));
    // Served, because browsers are sent much of this code, and the fonts and models.
    writeNotices("web", join(folder, "apps/web/public"));
    await forgetCheckout(join(folder, "apps/web"));
  });
});

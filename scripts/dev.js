import { rmSync } from "node:fs";
import { join } from "node:path";
import { nodeBundle, REALTIME_ENTRY } from "./bundle/node-bundle.js";
import { runFromCheckout } from "./checkout/command.js";
import { root } from "./checkout/root.js";
import { tool } from "./checkout/run.js";

const realtimeFolder = join(root, "apps/realtime/.turbo", `dev-${process.pid}`);
const realtimeChanges = new EventTarget();

/** Resolves after the first build. A failed build is reported and leaves the last good one. */
async function watchRealtime() {
  const { context } = await import("esbuild");
  const builder = await context({
    ...nodeBundle(REALTIME_ENTRY, realtimeFolder),
    sourcemap: true,
    plugins: [
      {
        name: "announce-changes",
        setup: (build) =>
          build.onEnd(({ errors }) => {
            if (errors.length === 0) realtimeChanges.dispatchEvent(new Event("change"));
          }),
      },
    ],
  });
  process.on("exit", () => rmSync(realtimeFolder, { recursive: true, force: true }));
  await builder.watch();
  await builder.rebuild().catch(() => console.error("Waiting for the realtime code to be fixed…"));
}

async function prepareServices() {
  // It needs esbuild, which a fresh checkout has not installed until now.
  const { watchTracker } = await import("./bundle/tracker.js");
  Object.assign(process.env, await watchTracker());
  await watchRealtime();
}

await runFromCheckout(["start", ...process.argv.slice(2)], {
  prepareServices,
  development: () => ({
    web: {
      args: [...tool("next").slice(1), "dev", "--hostname", "127.0.0.1"],
      cwd: join(root, "apps/web"),
    },
    realtime: {
      args: ["--enable-source-maps", join(realtimeFolder, "main.js")],
      changes: realtimeChanges,
    },
  }),
});

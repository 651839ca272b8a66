import type { Page } from "@playwright/test";
import { build } from "esbuild";
import type { TrackerSample } from "@/kits/movement/tracking/protocol";
import { bundleTracker, trackerEnvironment } from "../../scripts/bundle/tracker.js";
import { root } from "../../scripts/checkout/root.js";

const ENTRY = `
import { openCamera } from "./camera";
import { startTracker } from "./start-tracker";
import { stockTracker } from "./files";

const samples = [];
let fault = null;

async function start() {
  const { value } = await openCamera();
  startTracker(value, { onSample: (sample) => samples.push(sample), onFault: (f) => (fault = f) });
}

function take() {
  if (fault) throw new Error("The tracker failed: " + fault);
  return samples.splice(0);
}

globalThis.bareTracker = { stock: stockTracker, start, take };`;

declare global {
  const bareTracker: {
    stock(): Promise<boolean>;
    start(): Promise<void>;
    /** The samples since the last call. Throws after a fault. */
    take(): TrackerSample[];
  };
}

/**
 * Gives every page that opens a `bareTracker`: the game's tracking with no game around it. Its
 * worker and models are the server's, which must be a production build of this source.
 */
export async function addBareTracker(page: Page): Promise<void> {
  const { NEXT_PUBLIC_TRACKER_FILES } = trackerEnvironment(await bundleTracker());
  const { outputFiles } = await build({
    stdin: { contents: ENTRY, resolveDir: `${root}/apps/web/kits/movement/tracking` },
    define: {
      "process.env.NODE_ENV": '"production"',
      "process.env.NEXT_PUBLIC_TRACKER_FILES": JSON.stringify(NEXT_PUBLIC_TRACKER_FILES),
    },
    bundle: true,
    write: false,
  });
  for (const { text } of outputFiles) await page.addInitScript(text);
}

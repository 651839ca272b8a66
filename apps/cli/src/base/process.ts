import { setFlagsFromString } from "node:v8";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const PARENT_CHECK_MS = 250;

/**
 * Aborts when the operator asks Playpath to stop. A repeat changes nothing, because one Ctrl-C
 * under npm arrives twice: from the terminal and from npm.
 */
export function stopRequests(): AbortSignal {
  const controller = new AbortController();
  for (const signal of SIGNALS) process.on(signal, () => controller.abort());

  // Playpath stops with the npm that ran it. npx's shell dies of SIGTERM without passing it on.
  if (/^["']?playpath\b|^exec node /.test(process.env.npm_lifecycle_script ?? "")) {
    const parent = process.ppid;
    setInterval(() => {
      if (process.ppid !== parent && !controller.signal.aborted) process.emit("SIGTERM", "SIGTERM");
    }, PARENT_CHECK_MS).unref();
  }
  return controller.signal;
}

/** On a large machine V8 lets garbage grow to three times the live heap before it collects. */
export const collectSooner = () => setFlagsFromString("--heap-growing-percent=30");

/**
 * Prisma compiles queries in WebAssembly and keeps the plans, so optimising that code costs 50 MB
 * and seconds of work for no gain. Not for a process that runs the embedded database.
 */
export function leaveWasmUnoptimised(): void {
  setFlagsFromString("--no-wasm-dynamic-tiering");
  setFlagsFromString("--no-wasm-tier-up");
}

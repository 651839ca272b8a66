// Loaded into each service before its own code. The channel to the launcher closes when the
// launcher wants the service to stop, and also when the launcher is killed outright. Unlike a
// signal, that works on Windows too.
import { log, measureProcess, snapshotMetrics } from "@playpath/clinic/telemetry";
import { collectSooner, leaveWasmUnoptimised } from "../../base/process";

const GRACE_MS = 4_000;

collectSooner();
leaveWasmUnoptimised();
if (process.env.NODE_ENV === "production") logWhatLibrariesPrint();

function stop(): void {
  setTimeout(() => process.exit(1), GRACE_MS).unref();
  const handled = process.emit("SIGTERM", "SIGTERM");
  if (!handled) process.exit(0);
}

// A service's own children, such as the worker of `next dev`, must not inherit the lifeline.
const own = process.execArgv.indexOf(import.meta.url);
if (own > 0) process.execArgv.splice(own - 1, 2);

if (process.send) {
  if (!process.connected) stop();
  process.once("disconnect", stop);
}

if (process.env.PLAYPATH_METRICS === "on") {
  measureProcess();
  process.on("message", async (message) => {
    if (message !== "metrics") return;
    // A gauge that fails to collect, or a launcher that has gone, must not end the service.
    const metrics = await snapshotMetrics().catch(() => []);
    process.send?.({ metrics }, undefined, {}, () => {});
  });
}

/**
 * Next and next-auth print errors whole, with whatever those quote, and so does Node when one is
 * not caught. This sends them through the log, which keeps their kind and place and drops the rest.
 */
function logWhatLibrariesPrint(): void {
  for (const level of ["error", "warn"] as const) {
    console[level] = (...printed: unknown[]) => {
      const err = printed.find((one) => one instanceof Error) ?? new Error();
      log[level]({ err }, "A library reported a problem");
    };
  }
  // Node's own listener prints warnings as errors. An operator can do nothing about a deprecation.
  process.removeAllListeners("warning").on("warning", (err) => {
    log[err.name === "DeprecationWarning" ? "debug" : "warn"]({ err }, "Node gave a warning");
  });
  process.on("uncaughtException", (err) => {
    // Next listens too, reports it, and carries on.
    if (process.listenerCount("uncaughtException") > 1) return;
    log.error({ err }, "An error was not caught");
    process.exit(1);
  });
}

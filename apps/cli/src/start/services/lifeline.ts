// Loaded into each service before its own code. The channel to the launcher closes when the
// launcher wants the service to stop, and also when the launcher is killed outright. Unlike a
// signal, that works on Windows too.

import { collectSooner, leaveWasmUnoptimised } from "../engine-flags";

const GRACE_MS = 4_000;

collectSooner();
leaveWasmUnoptimised();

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

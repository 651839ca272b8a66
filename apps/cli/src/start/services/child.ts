import { spawn } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { createInterface } from "node:readline";
import { stripVTControlCharacters } from "node:util";
import type { MetricsSnapshot } from "@playpath/clinic/telemetry";
import type { Program } from "../../installation/layout";

/** The bundler writes the lifeline beside this code. */
const LIFELINE = new URL("lifeline.js", import.meta.url).href;
const METRICS_PATIENCE_MS = 3_000;
const KILL_AFTER_MS = 6_000;
/** Next's greeting names its private port, which nobody should open. */
const NEXT_GREETING = /^\s*($|▲ Next\.js|- (Local|Network):|✓ (Ready in|Running next\.config))/;

export interface Child {
  /** Resolves with how it ended, such as "exit code 1". */
  ended: Promise<string>;
  /** Empty if it does not answer in time. */
  metrics(): Promise<MetricsSnapshot>;
  stop(): Promise<void>;
}

export function startChild(
  { args, cwd }: Program,
  env: NodeJS.ProcessEnv,
  onPort: (port: number) => void,
): Child {
  const child = spawn(process.execPath, ["--import", LIFELINE, ...args], {
    cwd,
    env,
    stdio: ["ignore", "pipe", "inherit", "ipc"],
    // Out of reach of the terminal's Ctrl-C, so that the launcher can stop things in order.
    // On Windows this would open a console instead.
    detached: process.platform !== "win32",
  });
  if (child.stdout) {
    createInterface(child.stdout).on("line", (line) => {
      if (!NEXT_GREETING.test(stripVTControlCharacters(line))) console.log(line);
    });
  }
  const answers = new EventEmitter().setMaxListeners(0);
  child.on("message", (message) => {
    if (typeof message !== "object" || !message) return;
    if ("port" in message) onPort(Number(message.port));
    if ("metrics" in message) answers.emit("metrics", message.metrics);
  });
  const ended = new Promise<string>((resolve) => {
    child.on("exit", (code, signal) => resolve(signal ?? `exit code ${code}`));
    child.on("error", (error) => resolve(error.message));
  });
  return {
    ended,
    metrics() {
      // Without a callback, a closed channel would be reported as the end of the child.
      child.send("metrics", () => {});
      return once(answers, "metrics", { signal: AbortSignal.timeout(METRICS_PATIENCE_MS) }).then(
        ([metrics]) => metrics,
        () => [],
      );
    },
    async stop() {
      if (child.connected) child.disconnect();
      const deadline = setTimeout(() => child.kill("SIGKILL"), KILL_AFTER_MS);
      await ended;
      clearTimeout(deadline);
    },
  };
}

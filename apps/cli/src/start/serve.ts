import { once } from "node:events";
import { onDatabaseProblem } from "@playpath/clinic/database";
import { log } from "@playpath/clinic/telemetry";
import type { Installation } from "../installation/layout";
import type { Settings } from "../installation/settings";
import { launch } from "./launch";

const CLOSING_LIMIT_MS = 25_000;

/** Runs Playpath until `stop` or a failure, then closes whatever was opened, last first. */
export async function serve(settings: Settings, installation: Installation, stop: AbortSignal) {
  onDatabaseProblem(({ message, reason }) => log.error({ reason }, message));
  const closers: (() => unknown)[] = [];
  const stopped = once(stop, "abort").then(() => console.error("Stopping Playpath…"));
  try {
    const { running } = await launch(settings, installation, {
      stop,
      onClose: (close) => closers.unshift(close),
    });
    await Promise.race([running, stopped]);
  } catch (error) {
    if (!stop.aborted) throw error;
  } finally {
    await closeAll(closers);
  }
}

async function closeAll(closers: (() => unknown)[]): Promise<void> {
  const deadline = setTimeout(() => {
    log.error(`Playpath did not close within ${CLOSING_LIMIT_MS / 1000} seconds`);
    process.exit(1);
  }, CLOSING_LIMIT_MS);
  for (const close of closers) {
    try {
      await close();
    } catch (error) {
      log.warn({ err: error }, "Something could not be closed");
    }
  }
  clearTimeout(deadline);
}

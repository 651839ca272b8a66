import type { Programs, ServiceName } from "../../installation";
import { freeLoopbackPort } from "../gateway/listen";
import { startChild } from "./child";
import { supervise } from "./supervisor";

export const SERVICE_LABELS = { web: "The web app", realtime: "The realtime service" } as const;

export interface Services {
  names: readonly ServiceName[];
  /** Rejects when a service cannot be kept running. */
  running: Promise<unknown>;
  portOf(name: ServiceName): number | undefined;
  stop(): Promise<void>;
}

export function startServices(
  names: readonly ServiceName[],
  programs: Programs,
  environmentOf: (name: ServiceName) => NodeJS.ProcessEnv,
): Services {
  const ports = new Map<ServiceName, number>();
  const stopping = new AbortController();

  async function start(name: ServiceName) {
    // Realtime picks its port and reports it. Next's standalone server reads 0 as 3000.
    const port = name === "web" ? await freeLoopbackPort() : 0;
    if (port) ports.set(name, port);
    const child = startChild(
      programs[name],
      { ...environmentOf(name), PORT: String(port) },
      (reported) => ports.set(name, reported),
    );
    return { ...child, ended: child.ended.finally(() => ports.delete(name)) };
  }

  const supervisors = names.map((name) =>
    supervise(
      { label: SERVICE_LABELS[name], start: () => start(name), changes: programs[name].changes },
      stopping.signal,
    ),
  );
  return {
    names,
    running: Promise.all(supervisors),
    portOf: (name) => (stopping.signal.aborted ? undefined : ports.get(name)),
    async stop() {
      stopping.abort();
      await Promise.allSettled(supervisors);
    },
  };
}

import { counter, type MetricsSnapshot } from "@playpath/clinic/telemetry";
import type { Programs, ServiceName } from "../../installation";
import { freeLoopbackPort } from "../gateway/listen";
import { type Child, startChild } from "./child";
import { supervise } from "./supervisor";

export const SERVICE_LABELS = { web: "The web app", realtime: "The realtime service" } as const;

const restarts = counter({
  name: "playpath_service_restarts_total",
  help: "Times that a service has been started again",
  labelNames: ["name"],
});

export interface Services {
  names: readonly ServiceName[];
  /** Rejects when a service cannot be kept running. */
  running: Promise<unknown>;
  portOf(name: ServiceName): number | undefined;
  /** Those of each service that is running, by its name. */
  metrics(): Promise<Record<string, MetricsSnapshot>>;
  stop(): Promise<void>;
}

export function startServices(
  names: readonly ServiceName[],
  programs: Programs,
  environmentOf: (name: ServiceName) => NodeJS.ProcessEnv,
): Services {
  const ports = new Map<ServiceName, number>();
  const children = new Map<ServiceName, Child>();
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
    restarts.inc({ name }, children.has(name) ? 1 : 0);
    children.set(name, child);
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
    async metrics() {
      const asking = [...children]
        .filter(([name]) => ports.has(name))
        .map(async ([name, child]) => [name, await child.metrics()]);
      return Object.fromEntries(await Promise.all(asking));
    },
    async stop() {
      stopping.abort();
      await Promise.allSettled(supervisors);
    },
  };
}

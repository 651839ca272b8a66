import { spawn } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { stripVTControlCharacters } from "node:util";
import { MEGABYTE } from "@playpath/clinic/club-limits";
import { counter, log, type MetricsSnapshot } from "@playpath/clinic/telemetry";
import { CommandError } from "../../base/errors";
import { freeLoopbackPort } from "../../base/network";
import type { Program, Programs, ServiceName } from "../../installation/layout";
import { mailFrom, type Settings } from "../../installation/settings";

const SERVICE_LABELS = { web: "The web app", realtime: "The realtime service" } as const;

const restarts = counter({
  name: "playpath_service_restarts_total",
  help: "Times that a service has been started again",
  labelNames: ["name"],
});

export type Services = ReturnType<typeof startServices>;

export function startServices(
  names: readonly ServiceName[],
  programs: Programs,
  environmentOf: (name: ServiceName) => NodeJS.ProcessEnv,
) {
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
    supervise(SERVICE_LABELS[name], () => start(name), programs[name], stopping.signal),
  );
  return {
    names,
    /** Rejects when a service cannot be kept running. */
    running: Promise.all(supervisors),
    portOf: (name: ServiceName) => (stopping.signal.aborted ? undefined : ports.get(name)),
    /** Those of each service that is running, by its name. */
    async metrics(): Promise<Record<string, MetricsSnapshot>> {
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

const CRASH_LIMIT = 5;
const CRASH_WINDOW_MS = 60_000;
const RESTART_DELAY_MS = 250;

/**
 * Keeps a service running until `stop`, and resolves once it has gone. Rejects if it keeps
 * crashing, unless its code is being edited: then the next change may well be the cure.
 */
async function supervise(
  label: string,
  start: () => Promise<Child>,
  { changes }: Program,
  stop: AbortSignal,
) {
  let crashes: number[] = [];
  while (!stop.aborted) {
    const child = await start();
    const crash = await untilChangeOrStop(child.ended, changes, stop);
    await child.stop();
    if (crash === undefined) continue;

    const now = performance.now();
    crashes = [...crashes.filter((time) => now - time < CRASH_WINDOW_MS), now];
    if (crashes.length < CRASH_LIMIT) {
      // A stop sent to every process at once can reach the service first.
      await untilChangeOrStop(sleep(RESTART_DELAY_MS * crashes.length), undefined, stop);
      if (!stop.aborted) log.warn(`${label} stopped (${crash}); restarting it.`);
    } else if (changes) {
      log.warn(`${label} keeps stopping (${crash}); waiting for a change.`);
      await untilChangeOrStop(new Promise(() => {}), changes, stop);
    } else {
      throw new CommandError(`${label} stopped ${CRASH_LIMIT} times in a minute (${crash}).`);
    }
  }
}

/** The outcome, or undefined if a change or a stop comes first. */
async function untilChangeOrStop<T>(
  outcome: Promise<T>,
  changes: EventTarget | undefined,
  stop: AbortSignal,
): Promise<T | undefined> {
  if (stop.aborted) return undefined;
  const waiting = new AbortController();
  const next = (target: EventTarget, event: string) =>
    once(target, event, { signal: waiting.signal }).then(() => undefined);
  return Promise.race([
    outcome,
    next(stop, "abort"),
    ...(changes ? [next(changes, "change")] : []),
  ]).finally(() => waiting.abort());
}

/** The bundler writes the lifeline beside this code. */
const LIFELINE = new URL("lifeline.js", import.meta.url).href;
const METRICS_PATIENCE_MS = 3_000;
const KILL_AFTER_MS = 6_000;
/** Next's greeting names its private port, which nobody should open. */
const NEXT_GREETING = /^\s*($|▲ Next\.js|- (Local|Network):|✓ (Ready in|Running next\.config))/;

type Child = ReturnType<typeof startChild>;

function startChild(
  { args, cwd }: Program,
  env: NodeJS.ProcessEnv,
  onPort: (port: number) => void,
) {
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
    /** Resolves with how it ended, such as "exit code 1". */
    ended,
    /** Empty if it does not answer in time. */
    metrics(): Promise<MetricsSnapshot> {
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

interface Provided {
  databaseUrl: string;
  secret: string;
  setupToken: string | undefined;
  development: boolean;
  /** The address to put in an email. */
  origin: string;
}

/** What the services read. Each is set or cleared here, so none leaks in from the shell. */
export function serviceEnvironment(
  name: ServiceName,
  settings: Settings,
  { databaseUrl, secret, setupToken, development, origin }: Provided,
): NodeJS.ProcessEnv {
  const { publicUrl, mail, oidc } = settings;
  return {
    ...process.env,
    NODE_ENV: development ? "development" : "production",
    NEXT_TELEMETRY_DISABLED: "1",
    // Left to itself, glibc raises this after a large buffer, and then keeps such memory for good.
    MALLOC_MMAP_THRESHOLD_: "131072",
    HOSTNAME: "127.0.0.1",
    PLAYPATH_SERVICE: name,
    PLAYPATH_LOG_LEVEL: settings.logLevel,
    PLAYPATH_METRICS: settings.metricsToken ? "on" : "off",
    PLAYPATH_METRICS_TOKEN: undefined,
    PLAYPATH_BACKUP_PASSPHRASE: undefined,
    DATABASE_URL: databaseUrl,
    PLAYPATH_DATABASE: settings.databaseUrl ? "server" : "embedded",
    PLAYPATH_DATABASE_FOLDER: settings.databaseUrl ? undefined : settings.dataDir,
    REDIS_URL: name === "realtime" ? settings.redisUrl : undefined,
    PLAYPATH_SCRATCH_FOLDER: settings.only ? undefined : settings.dataDir,
    PLAYPATH_SECRET: secret,
    PLAYPATH_SETUP_TOKEN: setupToken,
    PLAYPATH_HOST: settings.host,
    PLAYPATH_CLUB: settings.club ? "on" : "off",
    PLAYPATH_CLUB_STORAGE_MB: String(settings.clubLimits.bytes / MEGABYTE),
    PLAYPATH_CLUB_SAVE_RESULTS: String(settings.clubLimits.saveResults),
    PLAYPATH_TOURNAMENTS: settings.tournaments,
    PUBLIC_URL: publicUrl,
    PLAYPATH_ORIGIN: origin,
    SMTP_URL: mail?.url,
    SMTP_FROM: mailFrom(mail, origin)?.from,
    OIDC_ISSUER: oidc?.issuer,
    OIDC_CLIENT_ID: oidc?.clientId,
    OIDC_CLIENT_SECRET: oidc?.clientSecret,
    OIDC_NAME: oidc?.name,
    // With no fixed address, next-auth reads the forwarded headers, which the gateway vouches for.
    NEXTAUTH_URL: publicUrl,
    NEXTAUTH_URL_INTERNAL: undefined,
    AUTH_TRUST_HOST: publicUrl ? undefined : "true",
  };
}

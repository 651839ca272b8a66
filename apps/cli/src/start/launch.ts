import { createHmac, randomBytes } from "node:crypto";
import { once } from "node:events";
import {
  importContent,
  needsSetup,
  type Operator,
  openService,
  prepareQueues,
  refreshGoals,
  refreshSummaries,
  secretOpensLinks,
  startJobs,
} from "@playpath/clinic";
import { lockFolder, onDatabaseProblem, openDatabase } from "@playpath/clinic/database";
import { log, measureProcess, mergeMetrics, snapshotMetrics } from "@playpath/clinic/telemetry";
import { backUpInOwnProcess, backupJob } from "../backup/nightly";
import { copyRemovals } from "../backup/removals-copy";
import { type ListeningUrls, listeningUrls } from "../base/network";
import { collectSooner, leaveWasmUnoptimised } from "../base/process";
import { prepareDemo } from "../demo";
import {
  checkPurpose,
  folderSecret,
  identityOf,
  markAsDemo,
  removeRunningNote,
  writeRunningNote,
} from "../installation/data-folder";
import { type Installation, layout } from "../installation/layout";
import {
  mailFrom,
  reachableBeyondLoopback,
  type Settings,
  servicesOf,
} from "../installation/settings";
import { readWebBuild } from "./gateway/content-policy";
import { openGateway, type Upstream } from "./gateway/gateway";
import { allDown, healthCheck, untilHealthy, withDisk } from "./services/health";
import { serviceEnvironment, startServices } from "./services/services";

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

const START_LIMIT_MS = 120_000;

interface Lifetime {
  stop: AbortSignal;
  onClose(close: () => unknown): void;
}

/**
 * Brings everything up and prints the address. The steps that an operator's mistake can fail come
 * first and print nothing, so that such a failure is quick and is the only line.
 */
async function launch(settings: Settings, installation: Installation, lifetime: Lifetime) {
  const { stop, onClose } = lifetime;
  const { contentDir, migrationsDir, webManifest, programs } = layout(installation);
  const names = servicesOf(settings);
  const hasFolder = !settings.only;

  if (hasFolder) {
    checkPurpose(settings);
    onClose((await lockFolder(settings.dataDir)).release);
    removeRunningNote(settings.dataDir);
  }

  const upstream: Upstream = {
    portOf: () => undefined,
    health: async () => allDown(names),
    metrics: async () => mergeMetrics({ launcher: await snapshotMetrics() }),
  };
  if (settings.metricsToken) measureProcess();
  const gateway = await openGateway(settings, upstream);
  onClose(() => gateway.close());
  const urls = listeningUrls(settings.host, gateway.port);

  const origin = settings.publicUrl ?? urls.network[0] ?? urls.local;
  const { service, access } = await openRecords(settings, migrationsDir, origin, lifetime);
  const embeddedUrl = settings.databaseUrl ? undefined : access.databaseUrl;
  if (hasFolder) {
    writeRunningNote(settings.dataDir, { origin, embeddedUrl });
    onClose(() => removeRunningNote(settings.dataDir));
    onClose(await copyRemovals(service.operator, access.databaseUrl, settings.dataDir));
  }
  stop.throwIfAborted();
  await installation.prepareServices?.();
  stop.throwIfAborted();

  console.error(settings.demo ? "Starting the demo…" : "Starting Playpath…");
  if (names.includes("web")) await bringUpToDate(service.operator, contentDir);
  stop.throwIfAborted();

  const address = settings.publicUrl ?? urls.local;
  const demoLines = settings.demo ? await prepareDemo({ ...access, address }) : [];
  const setupToken = (await needsSetup(service.operator)) ? setupTokenFor(settings) : undefined;
  stop.throwIfAborted();

  const development = installation.development?.();
  if (names.includes("web") && !development) upstream.webBuild = readWebBuild(webManifest);
  const provided = { ...access, setupToken, origin, development: Boolean(development) };
  const services = startServices(names, development ?? programs, (name) =>
    serviceEnvironment(name, settings, provided),
  );
  onClose(() => services.stop());
  onClose(() => gateway.drain());
  upstream.portOf = services.portOf;
  const askDatabase = service.measureDatabase();
  upstream.metrics = async () => {
    const [ofServices] = await Promise.all([services.metrics(), askDatabase()]);
    return mergeMetrics({ launcher: await snapshotMetrics(), ...ofServices });
  };
  const answering = healthCheck(service.ping, services);
  upstream.health = embeddedUrl ? withDisk(answering, settings.dataDir) : answering;

  const limitMs = development ? Number.POSITIVE_INFINITY : START_LIMIT_MS;
  await Promise.race([untilHealthy(answering, limitMs, stop), services.running]);
  const { operator } = service;
  const backup = backupJob(settings, operator, backUpInOwnProcess(installation, settings));
  const handlers = names.includes("web") ? { backup } : {};
  onClose(await startJobs({ databaseUrl: access.databaseUrl, operator, handlers }));
  console.log(announcement(settings, { urls, setupToken, demoLines }));
  return { running: services.running };
}

/** Safe on several nodes at once. */
async function bringUpToDate(operator: Operator, contentDir: string): Promise<void> {
  const { problems } = await importContent(operator, contentDir);
  for (const problem of problems) console.error(`warning: ${problem}`);
  await refreshSummaries(operator);
  await refreshGoals(operator);
}

async function openRecords(
  settings: Settings,
  migrationsDir: string,
  origin: string,
  { onClose }: Lifetime,
) {
  const { dataDir, databaseUrl } = settings;
  if (settings.demo) markAsDemo(dataDir);
  collectSooner();
  if (databaseUrl) leaveWasmUnoptimised();
  const identify = () => identityOf(settings);
  const database = await openDatabase({ ...settings, migrationsDir, identify });
  onClose(() => database.close());
  await prepareQueues(database.url);

  const { secret, isNew } = settings.secret
    ? { secret: settings.secret, isNew: false }
    : folderSecret(dataDir);
  const access = { databaseUrl: database.url, secret };
  const service = openService({
    ...access,
    mail: mailFrom(settings.mail, origin),
    hasProvider: settings.oidc !== undefined,
  });
  onClose(() => service.close());

  if (isNew && !(await needsSetup(service.operator))) {
    console.error(
      "warning: The database holds a clinic but the data folder held no secret, so one was made. " +
        "Existing links will not work until the old secret, or PLAYPATH_SECRET, is restored.",
    );
  } else if (!(await secretOpensLinks(service.operator))) {
    console.error(
      "warning: Learners' links were made with another secret, and will not work until that one " +
        "is in PLAYPATH_SECRET or, with that unset, in the data folder.",
    );
  }
  return { service, access };
}

const TOKEN_LENGTH = 24;

/** What the set-up page asks for while no clinic exists, if a stranger could reach that page. */
function setupTokenFor(settings: Settings): string | undefined {
  const { only, secret } = settings;
  if (only === "realtime" || !reachableBeyondLoopback(settings)) return undefined;
  // The proxy may send the form to any web node, so they must all arrive at the same token.
  const bytes =
    only && secret ? createHmac("sha256", secret).update("set-up token").digest() : randomBytes(32);
  return bytes.toString("hex").slice(0, TOKEN_LENGTH);
}

interface Started {
  urls: ListeningUrls;
  setupToken: string | undefined;
  demoLines: string[];
}

function announcement(settings: Settings, { urls, setupToken, demoLines }: Started): string {
  const { publicUrl, dataDir, databaseUrl, club, only } = settings;
  const paragraphs = [
    [
      `Playpath is running at ${urls.local}`,
      ...(publicUrl
        ? [`Public address: ${publicUrl}`]
        : urls.network.map((url) => `From other devices: ${url}`)),
      ...(only ? [`Service: ${only} only`] : []),
      ...(club && only !== "realtime"
        ? ["The SET Club: /club, with no sign-in (--no-club switches it off)"]
        : []),
      ...(only ? [] : [`Data folder: ${dataDir}`]),
      ...(databaseUrl ? ["Database: the PostgreSQL server in DATABASE_URL"] : []),
    ],
    setupToken
      ? [
          "Other devices can reach this server, so creating the clinic needs this token.",
          `Set-up token: ${setupToken}`,
        ]
      : [],
    demoLines,
    ["Press Ctrl-C to stop."],
  ];
  return paragraphs
    .filter((lines) => lines.length > 0)
    .map((lines) => `\n${lines.join("\n")}`)
    .join("\n");
}

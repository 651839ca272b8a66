import { BlockList, isIP } from "node:net";
import { join, resolve } from "node:path";
import { type ClubLimits, DEFAULT_CLUB_LIMITS, MEGABYTE } from "@playpath/clinic/club-limits";
import type { BackupFolder } from "@playpath/clinic/database";
import { DEFAULT_TOURNAMENTS, readSchedule } from "@playpath/game-core/cards/online";
import { CommandError } from "../base/errors";
import { familyOf, isLoopback, urlIn, withoutBrackets } from "../base/network";
import { SERVICE_NAMES, type ServiceName } from "./layout";

export const MIN_SECRET_LENGTH = 32;
export const DEFAULT_DATA = "data";
const LOG_LEVELS = ["debug", "info", "warn", "error", "silent"];

type Env = NodeJS.ProcessEnv;

export interface StartFlags {
  port?: string;
  host?: string;
  data?: string;
  demo?: boolean;
  /** False after `--no-club`. */
  club?: boolean;
  only?: string;
}

export type Settings = ReturnType<typeof readSettings>;

/** The one reading of the flags and the environment. An empty variable counts as unset. */
export function readSettings(flags: StartFlags, env: Env) {
  const demo = flags.demo ?? false;
  const publicUrl = env.PUBLIC_URL ? readPublicUrl(env.PUBLIC_URL) : undefined;
  if (env.PLAYPATH_TRUSTED_PROXIES && !publicUrl) {
    throw new CommandError("PLAYPATH_TRUSTED_PROXIES needs PUBLIC_URL, the proxy's own address.");
  }
  const port = flags.port ?? (env.PORT || "3000");
  const dataDir = readFolder(flags.data ?? (demo ? "data-demo" : DEFAULT_DATA));
  return {
    port: readNumber(flags.port === undefined ? "PORT" : "--port", port, 0, 65_535),
    host: readHost(flags.host ?? "127.0.0.1"),
    dataDir,
    demo,
    /** The one service of a node in a scaled-out deployment, which has no data folder. */
    only: flags.only === undefined ? undefined : readOnly(flags.only, demo, env),
    club:
      readChoice("PLAYPATH_CLUB", env.PLAYPATH_CLUB || "on", ["on", "off"]) === "on" &&
      flags.club !== false,
    clubLimits: readClubLimits(env),
    tournaments: readTournaments(env.PLAYPATH_TOURNAMENTS || DEFAULT_TOURNAMENTS),
    databaseUrl: env.DATABASE_URL && !demo ? env.DATABASE_URL : undefined,
    redisUrl: env.REDIS_URL && !demo ? readRedisUrl(env.REDIS_URL) : undefined,
    /** An origin, with no trailing slash. */
    publicUrl,
    secret: env.PLAYPATH_SECRET ? readSecret(env.PLAYPATH_SECRET) : undefined,
    trustedProxies: readProxies(env.PLAYPATH_TRUSTED_PROXIES ?? ""),
    logLevel: readChoice("PLAYPATH_LOG_LEVEL", env.PLAYPATH_LOG_LEVEL || "warn", LOG_LEVELS),
    metricsToken: env.PLAYPATH_METRICS_TOKEN
      ? readMetricsToken(env.PLAYPATH_METRICS_TOKEN)
      : undefined,
    // The demo's backups must not displace a real clinic's.
    backups: readBackupSettings(
      flags.only === undefined ? dataDir : null,
      demo ? { ...env, PLAYPATH_BACKUP_DIR: undefined } : env,
    ),
    mail: readMail(env),
    oidc: readOidc(env),
  };
}

export function reachableBeyondLoopback({ host, publicUrl }: Settings): boolean {
  return !isLoopback(host) || (publicUrl !== undefined && !isLoopback(new URL(publicUrl).hostname));
}

export const servicesOf = ({ only }: Pick<Settings, "only">): readonly ServiceName[] =>
  only ? [only] : SERVICE_NAMES;

const mustBe = (setting: string, what: string, given: string) =>
  new CommandError(`${setting} must be ${what}, not ${JSON.stringify(given)}.`);

function readChoice<Choice extends string>(setting: string, text: string, all: readonly Choice[]) {
  const choice = all.find((one) => one === text);
  if (choice) return choice;
  throw mustBe(setting, new Intl.ListFormat("en-GB", { type: "disjunction" }).format(all), text);
}

function readNumber(setting: string, text: string, least: number, most: number): number {
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw mustBe(setting, `a number from ${least} to ${most}`, text);
}

function readOnly(text: string, demo: boolean, env: Env): ServiceName {
  const only = readChoice("--only", text, SERVICE_NAMES);
  if (demo) throw new CommandError("--only cannot be used with --demo, which runs as a whole.");
  const missing = ["DATABASE_URL", "PLAYPATH_SECRET", "PUBLIC_URL"].filter((name) => !env[name]);
  if (missing.length === 0) return only;
  const names = new Intl.ListFormat("en-GB").format(missing);
  throw new CommandError(`--only needs ${names}, the same on every node.`);
}

function readRedisUrl(text: string): string {
  const url = urlIn(text);
  if (
    url?.hostname &&
    /^rediss?:$/.test(url.protocol) &&
    /^\/?\d*$/.test(url.pathname) &&
    !url.hash
  ) {
    return text;
  }
  throw new CommandError(
    "REDIS_URL must look like redis://host:6379 or rediss://user:password@host:6379, with any symbols in the password percent-encoded.",
  );
}

function readHost(text: string): string {
  const host = withoutBrackets(text).toLowerCase();
  if (isIP(host) || /^[a-z][\w.-]*$|^\d[\w.-]*[a-z][\w.-]*$/.test(host)) return host;
  throw mustBe("--host", "an address or a name, such as 0.0.0.0", text);
}

function readFolder(text: string): string {
  // Commander would take the next flag as the name in `--data --demo`.
  if (text.trim() && !text.startsWith("--")) return resolve(text);
  throw new CommandError(`--data must name a folder, not ${JSON.stringify(text)}.`);
}

function readClubLimits(env: Env): ClubLimits {
  function count(name: string, usual: number): number {
    const text = env[name] || String(usual);
    if (/^[1-9]\d{0,8}$/.test(text)) return Number(text);
    throw mustBe(name, `a whole number, such as ${usual}`, text);
  }
  return {
    bytes: count("PLAYPATH_CLUB_STORAGE_MB", DEFAULT_CLUB_LIMITS.bytes / MEGABYTE) * MEGABYTE,
    saveResults: count("PLAYPATH_CLUB_SAVE_RESULTS", DEFAULT_CLUB_LIMITS.saveResults),
  };
}

function readTournaments(text: string): string {
  if (readSchedule(text)) return text;
  throw mustBe("PLAYPATH_TOURNAMENTS", 'off, or times in UTC such as "18:00,sat 10:30"', text);
}

function readPublicUrl(text: string): string {
  const url = urlIn(text);
  // The value is not repeated: it may hold a password.
  if (!url || !["http:", "https:"].includes(url.protocol)) {
    throw new CommandError("PUBLIC_URL must be a web address, such as https://play.example.org.");
  }
  if (url.href !== `${url.origin}/`) {
    throw new CommandError(`PUBLIC_URL must have no path, query or user name: try ${url.origin}.`);
  }
  return url.origin;
}

function readSecret(text: string): string {
  if (text.length >= MIN_SECRET_LENGTH) return text;
  throw new CommandError(`PLAYPATH_SECRET must be at least ${MIN_SECRET_LENGTH} characters long.`);
}

function readMetricsToken(text: string): string {
  if (/^[!-~]{16,}$/.test(text)) return text;
  throw new CommandError(
    "PLAYPATH_METRICS_TOKEN must be at least 16 ASCII characters long, with no spaces.",
  );
}

function readProxies(text: string): BlockList {
  const proxies = new BlockList();
  for (const entry of text.split(/[\s,]+/).filter(Boolean)) {
    const [, address = "", prefix] = /^([^/]+)(?:\/(\d+))?$/.exec(entry) ?? [];
    const bits = familyOf(address) === "ipv6" ? 128 : 32;
    if (!isIP(address) || Number(prefix ?? bits) > bits) {
      throw new CommandError(
        `PLAYPATH_TRUSTED_PROXIES takes addresses or ranges, such as 10.0.0.0/8, not "${entry}".`,
      );
    }
    proxies.addSubnet(address, Number(prefix ?? bits), familyOf(address));
  }
  return proxies;
}

const DEFAULT_TIME = "02:00";
const LEAST_PASSPHRASE = 12;

/** `dataDir` is null on a node that has no data folder. */
function readBackupSettings(dataDir: string | null, env: Env) {
  const { PLAYPATH_BACKUP_DIR: second, PLAYPATH_BACKUP_PASSPHRASE: passphrase } = env;
  const folders: BackupFolder[] = dataDir
    ? [{ place: "data", path: join(dataDir, "backups") }]
    : [];
  if (second && resolve(second) !== folders[0]?.path) {
    folders.push({ place: "second", path: resolve(second) });
  }
  if (passphrase && passphrase.length < LEAST_PASSPHRASE) {
    throw new CommandError(
      `PLAYPATH_BACKUP_PASSPHRASE must be at least ${LEAST_PASSPHRASE} characters long.`,
    );
  }
  return {
    /** Where Playpath keeps the backups that it takes by itself. */
    folders,
    /** On the machine's clock, as `HH:MM`. Null if the operator takes their own. */
    nightlyAt: readTime(env.PLAYPATH_BACKUP_AT || DEFAULT_TIME),
    keptDays: readNumber("PLAYPATH_BACKUP_DAYS", env.PLAYPATH_BACKUP_DAYS || "30", 2, 3650),
    passphrase: passphrase || undefined,
  };
}

function readTime(text: string): string | null {
  if (text === "off") return null;
  if (/^([01]?\d|2[0-3]):[0-5]\d$/.test(text)) return text.padStart(5, "0");
  throw mustBe("PLAYPATH_BACKUP_AT", `a time such as ${DEFAULT_TIME}, or off`, text);
}

const ANY_TENANT = /^\/(common|organizations|consumers)(\/|$)/i;

function readMail({ SMTP_URL, SMTP_FROM }: Env) {
  if (!SMTP_URL) return undefined;
  const url = urlIn(SMTP_URL);
  // The value is not repeated: it may hold a password.
  if (!url?.hostname || !["smtp:", "smtps:"].includes(url.protocol)) {
    throw new CommandError("SMTP_URL must look like smtps://user:password@mail.example.org.");
  }
  if (SMTP_FROM && !/^(.*<[^\s<>@]+@[^\s<>@]+>|[^\s<>@]+@[^\s<>@]+)$/.test(SMTP_FROM)) {
    throw mustBe("SMTP_FROM", "an email address", SMTP_FROM);
  }
  return { url: SMTP_URL, from: SMTP_FROM || undefined };
}

/** How mail is sent, once the address that its links lead to is known. */
export const mailFrom = (mail: Settings["mail"], origin: string) =>
  mail && {
    smtpUrl: mail.url,
    from: mail.from ?? `Playpath <playpath@${new URL(origin).hostname}>`,
    origin,
  };

function readOidc(env: Env) {
  const { OIDC_ISSUER: issuer, OIDC_CLIENT_ID: clientId, OIDC_CLIENT_SECRET: clientSecret } = env;
  if (!issuer && !clientId && !clientSecret) return undefined;
  if (!issuer || !clientId || !clientSecret) {
    const missing = ["OIDC_ISSUER", "OIDC_CLIENT_ID", "OIDC_CLIENT_SECRET"].filter(
      (name) => !env[name],
    );
    throw new CommandError(`OpenID Connect also needs ${missing.join(" and ")}.`);
  }
  const url = urlIn(issuer);
  if (url?.protocol !== "https:" && !(url?.protocol === "http:" && isLoopback(url.hostname))) {
    throw new CommandError("OIDC_ISSUER must be an https address, such as https://id.example.org.");
  }
  if (url.hostname === "login.microsoftonline.com" && ANY_TENANT.test(url.pathname)) {
    throw new CommandError(
      "OIDC_ISSUER must name your own tenant, as https://login.microsoftonline.com/<tenant id>/v2.0, or any Microsoft account could answer.",
    );
  }
  return { issuer, clientId, clientSecret, name: env.OIDC_NAME || undefined };
}

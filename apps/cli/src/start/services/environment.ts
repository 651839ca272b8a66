import { MEGABYTE } from "@playpath/clinic/club-limits";
import type { ServiceName } from "../../installation/layout";
import type { Settings } from "../../installation/settings";
import { mailFrom } from "../../installation/settings";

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
  const { host, publicUrl, redisUrl, club, tournaments, mail, oidc, logLevel, metricsToken } =
    settings;
  return {
    ...process.env,
    NODE_ENV: development ? "development" : "production",
    NEXT_TELEMETRY_DISABLED: "1",
    // Left to itself, glibc raises this after a large buffer, and then keeps such memory for good.
    MALLOC_MMAP_THRESHOLD_: "131072",
    HOSTNAME: "127.0.0.1",
    PLAYPATH_SERVICE: name,
    PLAYPATH_LOG_LEVEL: logLevel,
    PLAYPATH_METRICS: metricsToken ? "on" : "off",
    PLAYPATH_METRICS_TOKEN: undefined,
    PLAYPATH_BACKUP_PASSPHRASE: undefined,
    DATABASE_URL: databaseUrl,
    PLAYPATH_DATABASE: settings.databaseUrl ? "server" : "embedded",
    PLAYPATH_DATABASE_FOLDER: settings.databaseUrl ? undefined : settings.dataDir,
    REDIS_URL: name === "realtime" ? redisUrl : undefined,
    PLAYPATH_SCRATCH_FOLDER: settings.only ? undefined : settings.dataDir,
    PLAYPATH_SECRET: secret,
    PLAYPATH_SETUP_TOKEN: setupToken,
    PLAYPATH_HOST: host,
    PLAYPATH_CLUB: club ? "on" : "off",
    PLAYPATH_CLUB_STORAGE_MB: String(settings.clubLimits.bytes / MEGABYTE),
    PLAYPATH_CLUB_SAVE_RESULTS: String(settings.clubLimits.saveResults),
    PLAYPATH_TOURNAMENTS: tournaments,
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

import type { Settings } from "../settings";

interface Provided {
  databaseUrl: string;
  secret: string;
  setupToken: string | undefined;
  development: boolean;
}

/** What the services read. Each is set or cleared here, so none leaks in from the shell. */
export function serviceEnvironment(
  { host, publicUrl, club, tournaments }: Settings,
  { databaseUrl, secret, setupToken, development }: Provided,
): NodeJS.ProcessEnv {
  return {
    ...process.env,
    NODE_ENV: development ? "development" : "production",
    NEXT_TELEMETRY_DISABLED: "1",
    HOSTNAME: "127.0.0.1",
    DATABASE_URL: databaseUrl,
    PLAYPATH_SECRET: secret,
    PLAYPATH_SETUP_TOKEN: setupToken,
    PLAYPATH_HOST: host,
    PLAYPATH_CLUB: club ? "on" : "off",
    PLAYPATH_TOURNAMENTS: tournaments,
    PUBLIC_URL: publicUrl,
    // With no fixed address, next-auth reads the forwarded headers, which the gateway vouches for.
    NEXTAUTH_URL: publicUrl,
    NEXTAUTH_URL_INTERNAL: undefined,
    AUTH_TRUST_HOST: publicUrl ? undefined : "true",
  };
}

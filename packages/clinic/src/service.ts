import { createClient, createExpressLine, createPinger } from "@playpath/db";
import pLimit from "p-limit";
import { z } from "zod";
import { BACKEND, type Backend, type Operator, type Visitor } from "./auth/actor";
import { deriveKeys } from "./auth/keys";
import { createQuota, createThrottle } from "./auth/throttle";
import { type ClubLimits, DEFAULT_CLUB_LIMITS, MEGABYTE } from "./base/club-limits";
import { createMailer, type MailSettings } from "./base/mailer";
import { findPlayer, NEW_PLAYERS_PER_ADDRESS } from "./club/players";
import { countNewResults } from "./club/saves";
import { findDevice } from "./learners/links";
import { findSignIn, redeemTicket } from "./staff/sign-ins";
import { measureDatabase } from "./telemetry/metrics";

interface ServiceOptions {
  readonly databaseUrl: string;
  readonly secret: string;
  /** When set, creating the first clinic needs it. */
  readonly setupToken?: string | undefined;
  /** Without it, an admin copies each invitation or reset link. */
  readonly mail?: MailSettings | undefined;
  /** Whether staff can sign in through an OpenID Connect provider. */
  readonly hasProvider?: boolean;
  /** Whether the database runs one transaction at a time. */
  readonly isEmbedded?: boolean;
  readonly club?: ClubLimits;
  readonly now?: () => Date;
}

const environmentSchema = z.object({
  DATABASE_URL: z.string().min(1),
  PLAYPATH_SECRET: z.string().min(1),
  PLAYPATH_CLUB_STORAGE_MB: z.coerce.number().default(DEFAULT_CLUB_LIMITS.bytes / MEGABYTE),
  PLAYPATH_CLUB_SAVE_RESULTS: z.coerce.number().default(DEFAULT_CLUB_LIMITS.saveResults),
});

/** From a service's environment, which the launcher has checked. */
export function serviceOptionsIn(environment: NodeJS.ProcessEnv): ServiceOptions {
  const given = environmentSchema.parse(environment);
  const { SMTP_URL: smtpUrl, SMTP_FROM: from, PLAYPATH_ORIGIN: origin } = environment;
  return {
    databaseUrl: given.DATABASE_URL,
    secret: given.PLAYPATH_SECRET,
    setupToken: environment.PLAYPATH_SETUP_TOKEN || undefined,
    mail: smtpUrl && from && origin ? { smtpUrl, from, origin } : undefined,
    hasProvider: Boolean(environment.OIDC_ISSUER),
    isEmbedded: environment.PLAYPATH_DATABASE === "embedded",
    club: {
      bytes: given.PLAYPATH_CLUB_STORAGE_MB * MEGABYTE,
      saveResults: given.PLAYPATH_CLUB_SAVE_RESULTS,
      folder: environment.PLAYPATH_DATABASE_FOLDER,
    },
  };
}

/** Fewer than the pool's ten connections. */
const UPLOADS_AT_ONCE = 6;

/** Turns whoever is asking into an actor, which every other function of this package takes. */
export function openService(options: ServiceOptions) {
  const { databaseUrl, secret, setupToken, mail, isEmbedded, now } = options;
  const store = { db: createClient(databaseUrl), keys: deriveKeys(secret) };
  const backend: Backend = {
    ...store,
    express: createExpressLine(databaseUrl),
    throttle: createThrottle(store),
    club: options.club ?? DEFAULT_CLUB_LIMITS,
    newResults: countNewResults(),
    newPlayers: createQuota(store, NEW_PLAYERS_PER_ADDRESS, "new players from this network"),
    resetRequests: {
      byAccount: createQuota(store, 3, "requests for this email address"),
      byAddress: createQuota(store, 30, "requests from this network"),
    },
    inUploadTurn: pLimit(isEmbedded ? 1 : UPLOADS_AT_ONCE),
    mailer: mail && createMailer(mail),
    hasProvider: options.hasProvider ?? false,
    setupToken,
    openReleases: new Map(),
    now: now ?? (() => new Date()),
  };
  const operator: Operator = { kind: "operator", [BACKEND]: backend };
  const pinger = createPinger(databaseUrl);

  return {
    operator,
    visitor: (address: string): Visitor => ({ kind: "visitor", address, [BACKEND]: backend }),
    staff: (signInId: string) => findSignIn(backend, signInId),
    device: (credential: string) => findDevice(backend, credential),
    staffByTicket: (ticket: string) => redeemTicket(backend, ticket),
    player: (credential: string) => findPlayer(backend, credential),
    now: backend.now,
    ping: pinger.ping,
    measureDatabase: () => measureDatabase(backend.db),
    async close(): Promise<void> {
      await Promise.all([backend.db.$disconnect(), backend.express.close(), pinger.close()]);
    },
  };
}

export type Service = ReturnType<typeof openService>;

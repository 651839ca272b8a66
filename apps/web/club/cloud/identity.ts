import { PLAYER_HEADER } from "@playpath/game-core";
import { drawName } from "@playpath/game-core/club";
import { createTRPCClient, httpLink, isTRPCClientError } from "@trpc/client";
import * as z from "zod/mini";
import { CREDENTIAL_KEY, parsed, save } from "@/club/store/save";
import type { AppRouter } from "@/server/router";
import { fetchOnce } from "@/shared/api/request-keys";
import { localOrMemory } from "@/shared/browser/local-storage";

const TIMEOUT_MS = 15_000;

/** The server, as a player or, without a credential, as anyone. No staff cookie travels with it. */
const apiFor = (credential: string | null) =>
  createTRPCClient<AppRouter>({
    links: [
      httpLink({
        url: "/api/trpc",
        headers: credential ? { [PLAYER_HEADER]: credential } : {},
        fetch: (url, init) =>
          fetchOnce(url, {
            ...(init as RequestInit),
            credentials: "omit",
            cache: "no-store",
            signal: AbortSignal.timeout(TIMEOUT_MS),
          }),
      }),
    ],
  });

export type Api = ReturnType<typeof apiFor>;

/** How the server says that the Club, or a save, has no space left. */
export const NO_SPACE = "PAYLOAD_TOO_LARGE";

/** Undefined when the server gave no answer. */
export const refusalOf = (error: unknown) =>
  isTRPCClientError<AppRouter>(error) ? error.data?.code : undefined;

export interface Entry<Value> {
  read(): Value;
  write(value: Value): void;
}

/** One `localStorage` entry, which is held in memory where the browser will not store it. */
export function entryAt<Value>(
  key: string,
  schema: z.ZodMiniType<Value>,
  empty: Value,
): Entry<Value> {
  const stored = localOrMemory();
  return {
    read: () => parsed(schema, stored.read(key) ?? "") ?? empty,
    write: (value) => stored.write(key, JSON.stringify(value)),
  };
}

const stored = entryAt(CREDENTIAL_KEY, z.string(), "");
let registering: Promise<void> | undefined;

async function register(): Promise<void> {
  const { settings } = save.read();
  const name = settings.name ?? drawName(Math.random);
  if (settings.name === null) save.change({ name });
  const { credential } = await apiFor(null).club.register.mutate({ name });
  // Another tab may have been quicker.
  if (!stored.read()) stored.write(credential);
}

export const hasPlayer = () => stored.read() !== "";

/** For what anyone may read. It marks this browser's player if there is one, and makes none. */
export const asViewer = () => apiFor(stored.read());

/** Registers this browser's player on first need. It rejects if that cannot be done now. */
export async function ensurePlayer(): Promise<{ credential: string }> {
  if (!stored.read()) {
    registering ??= register().finally(() => {
      registering = undefined;
    });
    await registering;
  }
  return { credential: stored.read() };
}

/** Calls the server as this browser's player. A server that has lost the player is given a new one. */
export async function asPlayer<Answer>(call: (api: Api) => Promise<Answer>): Promise<Answer> {
  const { credential } = await ensurePlayer();
  try {
    return await call(apiFor(credential));
  } catch (error) {
    if (refusalOf(error) !== "UNAUTHORIZED") throw error;
    if (stored.read() === credential) stored.write("");
    return call(apiFor((await ensurePlayer()).credential));
  }
}

import { PLAYER_HEADER } from "@playpath/game-core";
import { createTRPCClient, httpLink, isTRPCClientError } from "@trpc/client";
import type { AppRouter } from "@/server/router";
import { fetchOnce } from "@/shared/api/request-keys";

const TIMEOUT_MS = 15_000;

/** The server, as a player or, without a credential, as anyone. No staff cookie travels with it. */
export const apiFor = (credential: string | null) =>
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

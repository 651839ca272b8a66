"use client";

import { MutationCache, QueryCache, QueryClient, QueryClientProvider } from "@tanstack/react-query";
import {
  createTRPCClient,
  httpBatchLink,
  httpLink,
  isTRPCClientError,
  splitLink,
} from "@trpc/client";
import { type ReactNode, useState } from "react";
import type { AppRouter } from "@/server/router";
import { BACKGROUND_HEADER, fetchOnce } from "./request-keys";
import { TRPCProvider } from "./trpc";

const ENDPOINT = { url: "/api/trpc", headers: { [BACKGROUND_HEADER]: "1" } };
const MAX_RETRIES = 2;
/** A part of the page that appears with an answer must not ask for it again. */
const FRESH_MS = 1_000;

const statusOf = (error: Error) =>
  isTRPCClientError<AppRouter>(error) ? error.data?.httpStatus : undefined;

function createQueryClient(): QueryClient {
  /** Loading the page anew drops what it held, and the server sends it on to sign in or unlock. */
  function leaveIfSignedOut(error: Error): void {
    if (statusOf(error) === 401) window.location.reload();
  }

  // A poll that is refused just after a lock must not cancel the move to the learner's page.
  const isLeaving = () =>
    client
      .getMutationCache()
      .getAll()
      .some(({ meta, state }) => meta?.leavesPage && state.status !== "error");

  const client: QueryClient = new QueryClient({
    queryCache: new QueryCache({ onError: (error) => isLeaving() || leaveIfSignedOut(error) }),
    mutationCache: new MutationCache({
      async onError(error, _variables, _context, mutation) {
        leaveIfSignedOut(error);
        if (mutation.meta?.refreshesOnConflict && statusOf(error) === 409) {
          await client.invalidateQueries();
        }
      },
      // A change stays pending until the screen shows it.
      onSuccess: (_data, _variables, _context, mutation) =>
        mutation.meta?.leavesPage || mutation.meta?.reads ? undefined : client.invalidateQueries(),
    }),
    defaultOptions: {
      // The server may be on this very computer, so the browser's idea of "offline" says nothing.
      queries: {
        networkMode: "always",
        staleTime: FRESH_MS,
        retry: (failures, error) => failures < MAX_RETRIES && (statusOf(error) ?? 500) >= 500,
      },
      mutations: { networkMode: "always" },
    },
  });
  return client;
}

export function ApiProvider({ children }: { children: ReactNode }) {
  const [queryClient] = useState(createQueryClient);
  const [trpcClient] = useState(() =>
    createTRPCClient<AppRouter>({
      links: [
        // Each change goes alone, so that its retry is the same request.
        splitLink({
          condition: ({ type }) => type === "mutation",
          true: httpLink({
            ...ENDPOINT,
            fetch: (url, init) => fetchOnce(url, init as RequestInit),
          }),
          // A search is posted, since a name in an address would reach a proxy's log.
          false: splitLink({
            condition: ({ input }) => Boolean(Object(input).q),
            true: httpLink({ ...ENDPOINT, methodOverride: "POST" }),
            false: httpBatchLink(ENDPOINT),
          }),
        }),
      ],
    }),
  );
  return (
    <QueryClientProvider client={queryClient}>
      <TRPCProvider trpcClient={trpcClient} queryClient={queryClient}>
        {children}
      </TRPCProvider>
    </QueryClientProvider>
  );
}

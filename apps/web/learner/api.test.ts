import { initTRPC, TRPCError } from "@trpc/server";
import { fetchRequestHandler } from "@trpc/server/adapters/fetch";
import { afterEach, expect, test, vi } from "vitest";
import { api } from "./api";

afterEach(() => vi.unstubAllGlobals());

/** Answers with tRPC's own server, whose every procedure does this. */
function serve(answer) {
  const t = initTRPC.create();
  const mutation = t.procedure.input((input) => input).mutation(answer);
  const play = { program: t.procedure.query(answer), pair: mutation, received: mutation };
  const router = t.router({ play });
  vi.stubGlobal("fetch", (url, init) => {
    const req = new Request(`http://localhost${url}`, init);
    return fetchRequestHandler({ endpoint: "/api/trpc", req, router });
  });
}

test("queries and mutations are answered, with or without data", async () => {
  serve(({ input }) => input ?? "a program");
  expect(await api.program("credential", "brief")).toBe("a program");
  expect(await api.pair({ code: "ABC" })).toEqual({ code: "ABC" });
  serve(() => undefined);
  await expect(api.received("credential", "fingerprint")).resolves.toBeUndefined();
});

test.each([
  ["UNAUTHORIZED", "forgotten", "unreachable"],
  ["NOT_FOUND", "unreachable", "unknown_link"],
  ["TOO_MANY_REQUESTS", "throttled", "throttled"],
  ["INTERNAL_SERVER_ERROR", "unreachable", "unreachable"],
])("%s means %s, or %s when pairing", async (code, kind, whenPairing) => {
  serve(() => Promise.reject(new TRPCError({ code })));
  await expect(api.program("credential", "brief")).rejects.toMatchObject({ kind });
  await expect(api.pair({ code: "ABC" })).rejects.toMatchObject({ kind: whenPairing });
});

test.each([
  [200, "<h1>Sign in to the school's network</h1>"],
  [200, "{}"],
  [200, "null"],
  [403, '{"error":"Blocked"}'],
])(
  "a %i from something in between is no receipt, and revokes nothing: %s",
  async (status, body) => {
    vi.stubGlobal("fetch", async () => new Response(body, { status }));
    await expect(api.upload("credential", { events: [] })).rejects.toMatchObject({
      kind: "unreachable",
    });
  },
);

import { type AvatarName, DEVICE_HEADER, type Invitation, type Upload } from "@playpath/game-core";
import type { inferRouterInputs, inferRouterOutputs } from "@trpc/server";
import type { AppRouter } from "@/server/router";
import { fetchOnce } from "@/shared/api/request-keys";
import { contentFilesUrl } from "@/shared/content/file-url";
import { Problem, type ProblemKind } from "@/shared/play/problem";

const TIMEOUT_MS = { brief: 5_000, long: 45_000 };

const REFUSALS: Readonly<Record<string, ProblemKind>> = {
  UNAUTHORIZED: "forgotten",
  FORBIDDEN: "revoked",
  CONFLICT: "someone_else",
  TOO_MANY_REQUESTS: "throttled",
};

const PAIRING_REFUSALS: typeof REFUSALS = {
  NOT_FOUND: "unknown_link",
  BAD_REQUEST: "unknown_link",
  TOO_MANY_REQUESTS: "throttled",
};

/** A clinician may be signed in on this browser, and their cookie must not travel with play. */
const request = (url: string, init: RequestInit, timeoutMs: number) =>
  fetchOnce(url, {
    ...init,
    credentials: "omit",
    cache: "no-store",
    signal: AbortSignal.timeout(timeoutMs),
  });

function fail(error: unknown): never {
  throw new Problem("unreachable", String(error));
}

type Inputs = inferRouterInputs<AppRouter>["play"];
type Outputs = inferRouterOutputs<AppRouter>["play"];

/** Whatever stands between the device and the server may answer with neither part. */
type Answer<Data> = {
  result?: { data: Data };
  error?: { message?: string; data?: { code?: string } };
} | null;

/**
 * Calls a procedure over tRPC's HTTP protocol, whose own client would add 10 KB to the page. One
 * with an input is a mutation, and one without is a query.
 */
async function call<Name extends keyof Inputs>(
  name: Name,
  input: Inputs[Name],
  { credential = "", timeoutMs = TIMEOUT_MS.long, refusals = REFUSALS } = {},
): Promise<Outputs[Name]> {
  const headers = {
    ...(credential && { [DEVICE_HEADER]: credential }),
    ...(input ? { "content-type": "application/json" } : {}),
  };
  const init = input ? { headers, method: "POST", body: JSON.stringify(input) } : { headers };
  const response = await request(`/api/trpc/play.${name}`, init, timeoutMs).catch(fail);
  const answer: Answer<Outputs[Name]> = await response.json().catch(fail);
  if (response.ok && answer?.result) return answer.result.data;
  const { message = `HTTP ${response.status}`, data } = answer?.error ?? {};
  throw new Problem(refusals[data?.code ?? ""] ?? "unreachable", message);
}

/** A form with no parts is its closing boundary alone, which Chromium will not parse. */
async function partsOf(response: Response): Promise<FormData> {
  const body = await response.arrayBuffer();
  const isEmpty = /^--\S+--\s*$/.test(new TextDecoder().decode(body.slice(0, 200)));
  return isEmpty ? new FormData() : new Response(body, { headers: response.headers }).formData();
}

/** The server, as a device sees it. Every failure is a `Problem`. */
export const api = {
  pair: (link: Invitation) => call("pair", link, { refusals: PAIRING_REFUSALS }),
  program: (credential: string, patience: keyof typeof TIMEOUT_MS) =>
    call("program", undefined, { credential, timeoutMs: TIMEOUT_MS[patience] }),
  upload: (credential: string, upload: Upload): Promise<{ held: number }> =>
    call("upload", { ...upload, events: [...upload.events] }, { credential }),
  /** The learner's avatar, which the clinic changes if it is one of these. */
  avatar: (credential: string, taken: AvatarName[]) =>
    call("avatar", { taken }, { credential, timeoutMs: TIMEOUT_MS.brief }),
  /** For each credential, whether its learner has been erased. */
  erased: (credentials: string[]) => call("erased", { credentials }),
  async received(credential: string, fingerprint: string) {
    await call("received", { fingerprint }, { credential, timeoutMs: TIMEOUT_MS.brief });
  },

  /** By SHA-256, and not yet verified. A file that the server lacks is left out. */
  async files(credential: string, sha256s: string[]) {
    const init = { headers: { [DEVICE_HEADER]: credential } };
    const response = await request(contentFilesUrl(sha256s), init, TIMEOUT_MS.long).catch(fail);
    if (!response.ok) throw new Problem("unreachable", `Content: HTTP ${response.status}`);
    const files = new Map<string, Uint8Array<ArrayBuffer>>();
    for (const [sha256, part] of await partsOf(response).catch(fail)) {
      if (part instanceof Blob) files.set(sha256, new Uint8Array(await part.arrayBuffer()));
    }
    return files;
  },
};

export type Api = typeof api;

import type { DeviceProgram } from "@playpath/clinic";
import { type AvatarName, DEVICE_HEADER, type Invitation, type Upload } from "@playpath/game-core";
import { createTRPCClient, httpLink, isTRPCClientError } from "@trpc/client";
import { fetchOnce } from "@/features/api/request-keys";
import { contentFilesUrl } from "@/features/content/file-url";
import type { AppRouter } from "@/server/router";
import { Problem, type ProblemKind } from "./problem";

/** The server, as a device sees it. Every failure is a `Problem`. */
export interface Api {
  pair(link: Invitation): Promise<{ credential: string; learnerId: string; avatar: AvatarName }>;
  program(credential: string, patience: "brief" | "long"): Promise<DeviceProgram>;
  upload(credential: string, upload: Upload): Promise<{ held: number }>;
  received(credential: string, fingerprint: string): Promise<void>;
  /** The learner's avatar, which the clinic changes if it is one of these. */
  avatar(credential: string, taken: AvatarName[]): Promise<AvatarName>;
  /** For each credential, whether its learner has been erased. */
  erased(credentials: string[]): Promise<boolean[]>;
  /** By SHA-256, and not yet verified. A file that the server lacks is left out. */
  files(credential: string, sha256s: string[]): Promise<Map<string, Uint8Array<ArrayBuffer>>>;
}

const TIMEOUT_MS = { brief: 5_000, long: 45_000 };

const REFUSALS: Readonly<Record<string, ProblemKind>> = {
  UNAUTHORIZED: "revoked",
  FORBIDDEN: "revoked",
  TOO_MANY_REQUESTS: "throttled",
};

/** A clinician may be signed in on this browser, and their cookie must not travel with play. */
const request = (url: RequestInfo | URL, init: RequestInit | undefined, timeoutMs: number) =>
  fetchOnce(url, {
    ...init,
    credentials: "omit",
    cache: "no-store",
    signal: AbortSignal.timeout(timeoutMs),
  });

const play = (credential: string | null, timeoutMs = TIMEOUT_MS.long) =>
  createTRPCClient<AppRouter>({
    links: [
      httpLink({
        url: "/api/trpc",
        headers: credential ? { [DEVICE_HEADER]: credential } : {},
        fetch: (url, init) => request(url, init as RequestInit, timeoutMs),
      }),
    ],
  }).play;

const failAs =
  (refusals: typeof REFUSALS) =>
  (error: unknown): never => {
    const code = isTRPCClientError<AppRouter>(error) ? error.data?.code : undefined;
    throw new Problem(refusals[code ?? ""] ?? "unreachable", String(error));
  };
const fail = failAs(REFUSALS);
const failToPair = failAs({
  NOT_FOUND: "unknown_link",
  BAD_REQUEST: "unknown_link",
  TOO_MANY_REQUESTS: "throttled",
});

/** A form with no parts is its closing boundary alone, which Chromium will not parse. */
async function partsOf(response: Response): Promise<FormData> {
  const body = await response.arrayBuffer();
  const isEmpty = /^--\S+--\s*$/.test(new TextDecoder().decode(body.slice(0, 200)));
  return isEmpty ? new FormData() : new Response(body, { headers: response.headers }).formData();
}

export const api: Api = {
  pair: (link) => play(null).pair.mutate(link).catch(failToPair),
  program: (credential, patience) =>
    play(credential, TIMEOUT_MS[patience]).program.query().catch(fail),
  upload: (credential, upload) =>
    play(credential)
      .upload.mutate({ ...upload, events: [...upload.events] })
      .catch(fail),
  avatar: (credential, taken) =>
    play(credential, TIMEOUT_MS.brief).avatar.mutate({ taken }).catch(fail),
  erased: (credentials) => play(null).erased.mutate({ credentials }).catch(fail),
  async received(credential, fingerprint) {
    await play(credential, TIMEOUT_MS.brief).received.mutate({ fingerprint }).catch(fail);
  },

  async files(credential, sha256s) {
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

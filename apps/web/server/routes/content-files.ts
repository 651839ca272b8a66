import { isRefusal, readContentFile, readContentFiles } from "@playpath/clinic";
import { sha256Schema } from "@playpath/game-core/schemas";
import type { NextRequest } from "next/server";
import { FILES_PER_REQUEST } from "@/shared/content/file-url";
import { createContext, type Incoming } from "../context";

const fileList = sha256Schema.array().max(FILES_PER_REQUEST);

const unauthorised = () => new Response("Sign in, or open a learner's link.", { status: 401 });

async function readerOf(request: Incoming) {
  const context = createContext(request);
  const actor = (await context.findDevice()) ?? (await context.findStaff());
  return actor?.kind === "device" || actor?.kind === "staff" ? actor : null;
}

/** Several files as one multipart body, each part named by its SHA-256. */
export async function serveContentFiles(request: NextRequest): Promise<Response> {
  const actor = await readerOf(request);
  if (!actor) return unauthorised();
  const wanted = fileList.safeParse(request.nextUrl.searchParams.get("files")?.split(","));
  if (!wanted.success) {
    const complaint = `"files" must list 1 to ${FILES_PER_REQUEST} SHA-256s, separated by commas.`;
    return new Response(complaint, { status: 400 });
  }
  const parts = new FormData();
  for (const { sha256, blob } of await readContentFiles(actor, wanted.data)) {
    parts.append(sha256, new Blob([blob.bytes]));
  }
  return new Response(parts, { headers: { "cache-control": "no-store" } });
}

interface ServedFile {
  readonly bytes: Uint8Array<ArrayBuffer>;
  readonly mediaType: string;
  readonly isPrivate: boolean;
}

export function fileResponse({ bytes, mediaType, isPrivate }: ServedFile): Response {
  return new Response(bytes, {
    headers: {
      "content-type": mediaType,
      // Erasure cannot reach a browser's cache.
      "cache-control": isPrivate ? "no-store" : "private, max-age=31536000, immutable",
      // An SVG opened on its own is a document, and must not be able to run script.
      "content-security-policy": "default-src 'none'; style-src 'unsafe-inline'; sandbox",
      "x-content-type-options": "nosniff",
    },
  });
}

export async function serveContentFile(request: Incoming, sha256: string): Promise<Response> {
  const actor = await readerOf(request);
  if (!actor) return unauthorised();
  const notFound = () => new Response("File not found.", { status: 404 });
  if (!sha256Schema.safeParse(sha256).success) return notFound();

  try {
    return fileResponse(await readContentFile(actor, sha256));
  } catch (error) {
    if (isRefusal(error)) return notFound();
    throw error;
  }
}

import {
  addDraftPicture,
  addDraftRecording,
  exportGamesList,
  exportPack,
  importPack,
  isRefusal,
  previewPack,
  previewPicture,
  readContentFile,
  readContentFiles,
  readDraftFile,
  readTranslationSheet,
  requireAdmin,
  writeTranslationSheet,
} from "@playpath/clinic";
import {
  ARCHIVE_LIMITS,
  AUDIO_LIMITS,
  DRAFT_LIMITS,
  draftIdInput,
  framingParameter,
  PICTURE_LIMITS,
  packExportInput,
} from "@playpath/clinic/inputs";
import { sha256Schema } from "@playpath/game-core/schemas";
import type { NextRequest } from "next/server";
import { z } from "zod";
import { FILES_PER_REQUEST } from "@/shared/content/file-url";
import { createContext, type Incoming } from "../context";
import { serveDownload } from "../download";
import { answerStaff, type Route, receiveArchive, receiveUpload } from "../upload";

export const PICTURE = { what: "A picture", maxBytes: PICTURE_LIMITS.bytes };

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

type ServedFile = Awaited<ReturnType<typeof readContentFile>>;

function fileResponse({ bytes, mediaType, isPrivate }: ServedFile): Response {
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

/** Keeps nothing. */
export const receivePicturePreview = (request: NextRequest) =>
  receiveUpload(request, PICTURE, async (_, bytes) => ({
    src: `data:image/webp;base64,${(await previewPicture(bytes)).toString("base64")}`,
  }));

const draftIdOf = async ({ params }: Route) => draftIdInput.parse(await params).draftId;
const shapeInput = z.enum(["card", "scene"], "The shape must be card or scene");

export function receivePicture(request: NextRequest, route: Route) {
  const query = request.nextUrl.searchParams;
  const upload = { ...PICTURE, admit: requireAdmin };
  return receiveUpload(request, upload, async (staff, bytes) => {
    const shape = shapeInput.parse(query.get("shape"));
    const framing = framingParameter.parse(query.get("framing"));
    return addDraftPicture(staff, { draftId: await draftIdOf(route), shape, framing }, bytes);
  });
}

export function receiveRecording(request: NextRequest, route: Route) {
  const upload = { what: "An audio clip", maxBytes: AUDIO_LIMITS.bytes, admit: requireAdmin };
  return receiveUpload(request, upload, async (staff, bytes) =>
    addDraftRecording(staff, await draftIdOf(route), bytes),
  );
}

export const serveDraftFile = (request: NextRequest, route: Route) =>
  answerStaff(request, async (staff) => {
    const sha256 = sha256Schema.parse((await route.params).sha256);
    return fileResponse(await readDraftFile(staff, await draftIdOf(route), sha256));
  });

export const serveSheet = (request: NextRequest, route: Route) =>
  serveDownload(request, async (staff) => writeTranslationSheet(staff, await draftIdOf(route)));

export function receiveSheet(request: NextRequest, route: Route) {
  const upload = { what: "A spreadsheet", maxBytes: DRAFT_LIMITS.sheetBytes, admit: requireAdmin };
  return receiveUpload(request, upload, async (staff, bytes) =>
    readTranslationSheet(staff, await draftIdOf(route), bytes),
  );
}

const PACK = { what: "A pack", maxBytes: ARCHIVE_LIMITS.bytes, admit: requireAdmin };

export const receivePackPreview = (request: NextRequest) =>
  receiveArchive(request, PACK, previewPack);

export const receivePack = (request: NextRequest) =>
  receiveArchive(request, PACK, (staff, file) =>
    importPack(staff, file, request.nextUrl.searchParams.get("leaveOut")?.split("\n")),
  );

export const servePack = (request: NextRequest) =>
  serveDownload(request, (staff) =>
    exportPack(staff, packExportInput.parse(Object.fromEntries(request.nextUrl.searchParams))),
  );

export const serveGamesList = (request: NextRequest) =>
  serveDownload(request, async (staff) => ({
    fileName: "games-list.csv",
    mediaType: "text/csv; charset=utf-8",
    chunks: [await exportGamesList(staff)],
  }));

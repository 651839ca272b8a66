import {
  addDraftPicture,
  addDraftRecording,
  readDraftFile,
  readTranslationSheet,
  requireAdmin,
  writeTranslationSheet,
} from "@playpath/clinic";
import {
  AUDIO_LIMITS,
  DRAFT_LIMITS,
  draftIdInput,
  framingParameter,
  PICTURE_LIMITS,
} from "@playpath/clinic/inputs";
import { sha256Schema } from "@playpath/game-core/schemas";
import type { NextRequest } from "next/server";
import { z } from "zod";
import { serveDownload } from "../download";
import { answerStaff, receiveUpload } from "../upload";
import { fileResponse } from "./content-files";

interface Route {
  params: Promise<Record<string, string>>;
}

const draftIdOf = async ({ params }: Route) => draftIdInput.parse(await params).draftId;
const shapeInput = z.enum(["card", "scene"], "The shape must be card or scene");

export function receivePicture(request: NextRequest, route: Route) {
  const query = request.nextUrl.searchParams;
  const upload = { what: "A picture", maxBytes: PICTURE_LIMITS.bytes, admit: requireAdmin };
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

import {
  addOwnPhoto,
  importOwnBoard,
  importRoster,
  previewRoster,
  Refusal,
} from "@playpath/clinic";
import {
  ARCHIVE_LIMITS,
  framingParameter,
  learnerIdInput,
  ownPhotoInput,
  ROSTER_LIMITS,
  rosterChoices,
} from "@playpath/clinic/inputs";
import type { NextRequest } from "next/server";
import { type Route, receiveArchive, receiveUpload } from "../upload";
import { PICTURE } from "./content";

function choicesIn({ nextUrl }: NextRequest): unknown {
  try {
    return JSON.parse(nextUrl.searchParams.get("choices") ?? "{}");
  } catch {
    throw new Refusal("invalid", "The choices must be JSON.");
  }
}

/** The file comes again with each request, so the server keeps nothing that is not imported. */
const receiver = (work: typeof previewRoster | typeof importRoster) => (request: NextRequest) =>
  receiveUpload(request, { what: "A roster", maxBytes: ROSTER_LIMITS.bytes }, (staff, bytes) =>
    work(staff, bytes, rosterChoices.parse(choicesIn(request))),
  );

export const receiveRosterPreview = receiver(previewRoster);
export const receiveRoster = receiver(importRoster);

export const receivePhoto = (request: NextRequest, { params }: Route) =>
  receiveUpload(request, PICTURE, async (staff, bytes) => {
    const query = request.nextUrl.searchParams;
    const photo = ownPhotoInput.parse({ ...Object.fromEntries(query), ...(await params) });
    return addOwnPhoto(staff, photo, bytes, framingParameter.parse(query.get("framing")));
  });

export const receiveBoard = (request: NextRequest, { params }: Route) =>
  receiveArchive(
    request,
    { what: "A board", maxBytes: ARCHIVE_LIMITS.bytes },
    async (staff, file) =>
      importOwnBoard(staff, learnerIdInput.parse(await params).learnerId, file),
  );

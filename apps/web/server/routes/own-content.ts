import { addOwnPhoto, importOwnBoard } from "@playpath/clinic";
import {
  ARCHIVE_LIMITS,
  framingParameter,
  learnerIdInput,
  ownPhotoInput,
  PICTURE_LIMITS,
} from "@playpath/clinic/inputs";
import type { NextRequest } from "next/server";
import { receiveArchive, receiveUpload } from "../upload";

interface OfLearner {
  readonly params: Promise<{ learnerId: string }>;
}

export const receivePhoto = (request: NextRequest, { params }: OfLearner) =>
  receiveUpload(
    request,
    { what: "A picture", maxBytes: PICTURE_LIMITS.bytes },
    async (staff, bytes) => {
      const query = request.nextUrl.searchParams;
      const photo = ownPhotoInput.parse({ ...Object.fromEntries(query), ...(await params) });
      return addOwnPhoto(staff, photo, bytes, framingParameter.parse(query.get("framing")));
    },
  );

export const receiveBoard = (request: NextRequest, { params }: OfLearner) =>
  receiveArchive(
    request,
    { what: "A board", maxBytes: ARCHIVE_LIMITS.bytes },
    async (staff, file) =>
      importOwnBoard(staff, learnerIdInput.parse(await params).learnerId, file),
  );

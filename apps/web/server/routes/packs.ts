import { exportPack, importPack, previewPack, requireAdmin } from "@playpath/clinic";
import { ARCHIVE_LIMITS, packExportInput } from "@playpath/clinic/inputs";
import type { NextRequest } from "next/server";
import { serveDownload } from "../download";
import { receiveArchive } from "../upload";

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

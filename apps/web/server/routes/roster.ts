import { importRoster, previewRoster, Refusal } from "@playpath/clinic";
import { ROSTER_LIMITS, rosterChoices } from "@playpath/clinic/inputs";
import type { NextRequest } from "next/server";
import { receiveUpload } from "../upload";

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

export const receivePreview = receiver(previewRoster);
export const receiveImport = receiver(importRoster);

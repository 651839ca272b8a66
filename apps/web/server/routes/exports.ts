import { openExport, Refusal } from "@playpath/clinic";
import { exportInput } from "@playpath/clinic/inputs";
import type { NextRequest } from "next/server";
import { serveDownload } from "../download";
import { REQUEST_BYTES, readWithin } from "../upload";

async function inputOf(request: NextRequest) {
  const body = await readWithin(request, REQUEST_BYTES);
  if (!body) throw new Refusal("invalid", `A request can be at most ${REQUEST_BYTES / 1e6} MB.`);
  const fields = new URLSearchParams(new TextDecoder().decode(body));
  return exportInput.parse({
    format: fields.get("format"),
    learnerIds: fields.get("learners")?.split(","),
    from: fields.get("from") || undefined,
    to: fields.get("to") || undefined,
    names: fields.get("names") === "true",
    separator: fields.get("separator") ?? undefined,
  });
}

/** Takes a plain form, because only then does the browser write the answer straight to disk. */
export const serveExport = (request: NextRequest) =>
  serveDownload(request, async (staff) => openExport(staff, await inputOf(request)));

import {
  type AuditLine,
  CSV_TYPE,
  csvHeader,
  csvRow,
  exportAuditLog,
  exportLearner,
  openExport,
  Refusal,
} from "@playpath/clinic";
import { auditFilterInput, exportInput, learnerIdInput } from "@playpath/clinic/inputs";
import type { NextRequest } from "next/server";
import words from "@/messages/en/audit.json";
import { actionInWords, actorInWords } from "@/staff/admin/audit/lines";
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

const COLUMNS = {
  time_utc: ({ at }) => new Date(at),
  who: ({ actor }) => actorInWords(words, actor),
  what: ({ action }) => actionInWords(words, action),
  learner: ({ learner }) => (learner?.erased ? words.erased : learner?.name),
  colleague: ({ colleague }) => colleague,
  action: ({ action }) => action,
  actor_kind: ({ actor }) => actor.kind,
  actor_id: ({ actor }) => actor.id,
  learner_id: ({ learner }) => (learner?.erased ? null : learner?.id),
  subject_id: ({ subjectId }) => subjectId,
  content: ({ content }) => content,
} satisfies Record<string, (line: AuditLine) => unknown>;

/** The header waits for the first page, so that a refusal can still be a status. */
async function* asCsv(pages: AsyncIterable<AuditLine[]>) {
  let header = csvHeader(Object.keys(COLUMNS));
  for await (const lines of pages) {
    const rows = lines.map((line) => csvRow(Object.values(COLUMNS).map((cell) => cell(line))));
    yield header + rows.join("");
    header = "";
  }
}

export const serveAuditLog = (request: NextRequest) =>
  serveDownload(request, (staff) => {
    const filter = auditFilterInput.parse(Object.fromEntries(request.nextUrl.searchParams));
    const chunks = asCsv(exportAuditLog(staff, filter));
    return { fileName: "playpath-audit-log.csv", mediaType: CSV_TYPE, chunks };
  });

/** The file's name holds no learner's: the browser's list of downloads outlives a sign-in. */
export const serveLearnerExport = (request: NextRequest, params: unknown) =>
  serveDownload(request, async (staff) => {
    const { learnerId } = learnerIdInput.parse(params);
    const chunks = await exportLearner(staff, learnerId);
    return { fileName: `playpath-learner-${learnerId}.zip`, mediaType: "application/zip", chunks };
  });

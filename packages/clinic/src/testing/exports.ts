import Papa from "papaparse";
import type { z } from "zod";
import type { StaffActor } from "../auth/actor";
import { openExport } from "../outcomes/exports/export";
import { exportInput } from "../outcomes/exports/inputs";

/** A whole export, as a client would receive it. */
export async function exported(actor: StaffActor, input: z.input<typeof exportInput>) {
  const { fileName, chunks } = await openExport(actor, exportInput.parse(input));
  let text = "";
  for await (const chunk of chunks) text += chunk;
  return { fileName, text };
}

/** Read by a parser that shares nothing with the writer. */
export function csvRowsIn({ text }: { text: string }) {
  const { data, errors } = Papa.parse(text, { header: true, skipEmptyLines: true });
  if (errors[0]) throw new Error(errors[0].message);
  return data;
}

import { guaranteed } from "@playpath/game-core";
import { strFromU8, unzipSync } from "fflate";
import Papa from "papaparse";
import type { z } from "zod";
import { backendOf, type StaffActor } from "../auth/actor";
import { openExport } from "../outcomes/exports/export";
import { exportInput } from "../outcomes/inputs";
import { exportLearner } from "../privacy/learner-export";
import type { Service } from "../service";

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

/** A learner's whole record, unzipped. */
export async function exportedRecord(actor: StaffActor, learnerId: string) {
  const chunks = [];
  for await (const chunk of await exportLearner(actor, learnerId)) chunks.push(chunk);
  const files = unzipSync(Buffer.concat(chunks));
  const rows = (table: string) =>
    JSON.parse(strFromU8(guaranteed(files[`records/${table}.json`], table)));
  return { files, rows };
}

/** The tables in which any column holds any of these, as text or as bytes. */
export async function tablesHolding({ operator }: Service, needles: readonly string[]) {
  const { db } = backendOf(operator);
  const columns = await db.$queryRaw<{ table: string; list: string }[]>`
    SELECT table_name::text AS "table", string_agg(
      format(CASE data_type WHEN 'bytea' THEN 't.%I' ELSE 'convert_to(t.%I::text, ''UTF8'')' END, column_name), ','
    ) AS list
    FROM information_schema.columns WHERE table_schema = 'public' GROUP BY 1 ORDER BY 1`;
  const hex = needles.map((needle) => Buffer.from(needle).toString("hex"));
  const found = [];
  for (const { table, list } of columns) {
    const rows = await db.$queryRawUnsafe<unknown[]>(
      `SELECT 1 FROM "${table}" t, unnest(ARRAY[${list}]) cell, unnest($1::text[]) needle
       WHERE position(decode(needle, 'hex') IN cell) > 0 LIMIT 1`,
      hex,
    );
    if (rows.length > 0) found.push(table);
  }
  return found;
}

import pg from "pg";
import { poolSettings } from "../client/client";

interface Step {
  readonly "Actual Rows": number;
  readonly "Actual Loops": number;
  readonly "Rows Removed by Filter"?: number;
  readonly "Rows Removed by Join Filter"?: number;
  readonly Plans?: readonly Step[];
}

function rowsIn(step: Step): number {
  const removed =
    (step["Rows Removed by Filter"] ?? 0) + (step["Rows Removed by Join Filter"] ?? 0);
  const own = (step["Actual Rows"] + removed) * step["Actual Loops"];
  return (step.Plans ?? []).reduce((sum, child) => sum + rowsIn(child), own);
}

/** The query of `work` whose plan handles most rows: a measure of cost that no clock disturbs. */
export async function costliestQuery(url: string, work: () => Promise<unknown>) {
  const sent: pg.QueryConfig[] = [];
  const send = pg.Client.prototype.query;
  pg.Client.prototype.query = new Proxy(send, {
    apply(target, connection, args) {
      if (/^\s*(SELECT|WITH)\b/.test(args[0].text ?? "")) sent.push(args[0]);
      return Reflect.apply(target, connection, args);
    },
  });
  await work().finally(() => {
    pg.Client.prototype.query = send;
  });
  if (sent.length === 0) throw new Error("No query was sent.");

  const connection = new pg.Pool({ ...poolSettings(url), max: 1 });
  try {
    let costliest: pg.QueryConfig & { rows: number } = { text: "", rows: 0 };
    for (const query of sent) {
      const explained = await connection.query(
        `EXPLAIN (ANALYZE, FORMAT JSON) ${query.text}`,
        query.values,
      );
      const rows = rowsIn(explained.rows[0]["QUERY PLAN"][0].Plan);
      if (rows >= costliest.rows) costliest = { ...query, rows };
    }
    const { rows } = await connection.query(`EXPLAIN ANALYZE ${costliest.text}`, costliest.values);
    return { rows: costliest.rows, plan: rows.map((row) => row["QUERY PLAN"]).join("\n") };
  } finally {
    await connection.end();
  }
}

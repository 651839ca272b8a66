import type { Transaction } from "@playpath/db";

interface ForeignKey {
  readonly table: string;
  readonly columns: readonly string[];
  readonly parent: string;
  readonly parentColumns: readonly string[];
  readonly cascades: boolean;
  /** Whether every row has a parent. */
  readonly required: boolean;
}

export const quoted = (name: string) => `"${name.replaceAll('"', '""')}"`;
export const columnList = (names: readonly string[]) => names.map(quoted).join(", ");

/** As the database itself has them, so that a new table needs no listing here. */
export const foreignKeys = (tx: Transaction) => tx.$queryRaw<ForeignKey[]>`
  SELECT child.relname::text AS "table", parent.relname::text AS parent,
         array_agg(own.attname::text ORDER BY pair.place) AS columns,
         array_agg(theirs.attname::text ORDER BY pair.place) AS "parentColumns",
         key.confdeltype = 'c' AS cascades, bool_and(own.attnotnull) AS required
  FROM pg_constraint key
  JOIN pg_class child ON child.oid = key.conrelid
  JOIN pg_class parent ON parent.oid = key.confrelid
  CROSS JOIN unnest(key.conkey, key.confkey) WITH ORDINALITY AS pair (own, theirs, place)
  JOIN pg_attribute own ON own.attrelid = child.oid AND own.attnum = pair.own
  JOIN pg_attribute theirs ON theirs.attrelid = parent.oid AND theirs.attnum = pair.theirs
  WHERE key.contype = 'f' AND pg_table_is_visible(child.oid)
  GROUP BY key.oid, child.relname, parent.relname, key.confdeltype
  ORDER BY 1, 2`;

interface Column {
  readonly name: string;
  readonly isBytes: boolean;
  readonly inKey: boolean;
}

/** Those of the primary key come first, in its order. */
export const columnsOf = (tx: Transaction, table: string) => tx.$queryRaw<Column[]>`
  SELECT attname::text AS name, atttypid = 'bytea'::regtype AS "isBytes",
         attnum = ANY (conkey) AS "inKey"
  FROM pg_attribute JOIN pg_constraint ON conrelid = attrelid AND contype = 'p'
  WHERE attrelid = ${quoted(table)}::text::regclass AND attnum > 0 AND NOT attisdropped
  ORDER BY array_position(conkey, attnum), attnum`;

/** SQL for the rows that deleting learner $1 would take with it. Null if it would take none. */
function conditionFor(
  keys: readonly ForeignKey[],
  table: string,
  below: readonly string[] = [],
): string | null {
  if (table === "Learner") return "id = $1::uuid";
  const path = [...below, table];
  const upwards = keys.filter(
    (key) => key.table === table && key.cascades && !path.includes(key.parent),
  );
  // A row that always names its learner needs no other route, and has an index for this one.
  const direct = upwards.filter(({ parent, required }) => parent === "Learner" && required);
  const routes = (direct.length > 0 ? direct : upwards).flatMap((key) => {
    const above = conditionFor(keys, key.parent, path);
    const parents = `SELECT ${columnList(key.parentColumns)} FROM ${quoted(key.parent)}`;
    return above ? `(${columnList(key.columns)}) IN (${parents} WHERE ${above})` : [];
  });
  return routes.length > 0 ? `(${routes.join(" OR ")})` : null;
}

/** Every table that holds anything of a learner's, with the condition that picks learner $1's rows. */
export async function learnerTables(tx: Transaction) {
  const keys = await foreignKeys(tx);
  const tables = new Set(["Learner", ...keys.map(({ table }) => table)]);
  const cascading = [...tables].flatMap((table) => {
    const condition = conditionFor(keys, table);
    return condition ? { table, condition } : [];
  });
  return [...cascading, { table: "AuditEntry", condition: '"learnerId" = $1::uuid' }];
}

/** SQL for the pictures and documents of learner $1's private releases that no shared one has. */
export const PRIVATE_FILES = `
  SELECT DISTINCT ON (file.sha256) file.sha256, file.path
  FROM "ReleaseFile" file JOIN "Release" own ON own.id = file."releaseId"
  WHERE own."learnerId" = $1::uuid AND NOT EXISTS (
    SELECT FROM "ReleaseFile" twin JOIN "Release" shared ON shared.id = twin."releaseId"
    WHERE twin.sha256 = file.sha256 AND shared."learnerId" IS NULL
  )`;

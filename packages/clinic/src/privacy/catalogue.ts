import type { Transaction } from "@playpath/db";

export interface ForeignKey {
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

export interface Column {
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

import type { Transaction } from "@playpath/db";
import { columnList, type ForeignKey, foreignKeys, quoted } from "./catalogue";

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
  const cascading = [...new Set(["Learner", ...keys.map(({ table }) => table)])].flatMap(
    (table) => {
      const condition = conditionFor(keys, table);
      return condition ? { table, condition } : [];
    },
  );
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

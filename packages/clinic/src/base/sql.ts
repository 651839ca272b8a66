import { createHash } from "node:crypto";
import type { Transaction } from "@playpath/db";
import { Prisma } from "@playpath/db";

/** An object's keys as a list of columns. They go into the statement, so they must be our own. */
export const columnsOf = (row: object) => Prisma.raw(`"${Object.keys(row).join('", "')}"`);

/** Lets this transaction delete from the append-only tables. */
export const allowErasure = (tx: Transaction) => tx.$executeRaw`SET LOCAL playpath.erasure = 'on'`;

/** As the database's `subject_of`. */
export const subjectOf = (id: string) => createHash("sha256").update(id).digest("hex");

import { Prisma } from "@playpath/db";

/** An object's keys as a list of columns. They go into the statement, so they must be our own. */
export const columnsOf = (row: object) => Prisma.raw(`"${Object.keys(row).join('", "')}"`);

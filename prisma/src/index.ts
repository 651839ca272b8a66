export { withConnection } from "./base/connection";
export { DatabaseError } from "./base/database-error";
export { freeBytes } from "./base/disk";
export { type Client, createClient, type Transaction } from "./client/client";
export { createExpressLine, createPinger, type ExpressLine } from "./client/single-connections";
export { analyseChangedTables, countChangesAtOnce } from "./client/statistics";
export type * from "./generated/client";
export { Prisma } from "./generated/client";

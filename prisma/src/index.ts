export { withConnection } from "./base/connection";
export { DatabaseError } from "./base/database-error";
export { freeBytes } from "./base/disk";
export {
  analyseChangedTables,
  type Client,
  countChangesAtOnce,
  createClient,
  createExpressLine,
  createPinger,
  type ExpressLine,
  type Transaction,
} from "./client/client";
export type * from "./generated/client";
export { Prisma } from "./generated/client";

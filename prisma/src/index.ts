export { type Client, createClient, type Transaction } from "./client";
export type * from "./generated/client";
export { Prisma } from "./generated/client";

import { fileURLToPath } from "node:url";

export const SCHEMA_FILE = fileURLToPath(new URL("../../schema.prisma", import.meta.url));
export const MIGRATIONS_DIR = fileURLToPath(new URL("../../migrations", import.meta.url));
export const CACHE_DIR = fileURLToPath(new URL("../../node_modules/.cache", import.meta.url));

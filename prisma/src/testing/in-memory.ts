import { PGlite } from "@electric-sql/pglite";

export function openInMemory(): Promise<PGlite> {
  return PGlite.create();
}

import { cp, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Operator } from "../auth/actor";
import { importContent } from "../content/publish";

export const SHIPPED_CONTENT = fileURLToPath(new URL("../../../../content", import.meta.url));

/**
 * The shipped words that tests have, so that they stay quick however the library grows. A word
 * cannot be played without those that its brief names, and these name only each other.
 */
const WORDS = `apple ball banana bicycle bird bread bus car cat coat dog drum
  egg fish hat juice kite milk shoe sock tea teddy train water`.split(/\s+/);

/** A temporary content folder, with every language and the tests' words. */
export async function makeTestContent() {
  const dir = await mkdtemp(join(tmpdir(), "playpath-content-"));
  for (const name of ["locales", ...WORDS]) {
    await cp(join(SHIPPED_CONTENT, name), join(dir, name), { recursive: true });
  }
  return { dir, remove: () => rm(dir, { recursive: true }) };
}

export async function importTestContent(operator: Operator) {
  const { dir, remove } = await makeTestContent();
  return importContent(operator, dir).finally(remove);
}

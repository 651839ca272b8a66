import { readFile } from "node:fs/promises";
import { findDrift, writeMigration } from "../src/authoring/drift";
import { MIGRATIONS_DIR, SCHEMA_FILE } from "../src/authoring/paths";

const [name, ...extra] = process.argv.slice(2);
if (!name || extra.length > 0 || !/^[a-z][a-z0-9_]*$/.test(name)) {
  console.error("Give the migration one lower-case name, such as add_goals.");
  process.exit(2);
}

const sql = await findDrift(await readFile(SCHEMA_FILE, "utf8"), MIGRATIONS_DIR);
if (sql) {
  console.log(
    `Wrote ${await writeMigration(MIGRATIONS_DIR, name, sql)}. Read it before you commit.`,
  );
} else {
  console.error("Nothing to write: the migrations already match schema.prisma.");
  process.exitCode = 1;
}

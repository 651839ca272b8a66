import { readFile } from "node:fs/promises";
import { findDrift } from "../src/authoring/drift";
import { MIGRATIONS_DIR, SCHEMA_FILE } from "../src/authoring/paths";

const missing = await findDrift(await readFile(SCHEMA_FILE, "utf8"), MIGRATIONS_DIR);
if (missing) {
  console.error(`schema.prisma and the migrations differ. The migrations lack:\n\n${missing}`);
  console.error("Write it with: npm run migration -w prisma -- NAME");
  process.exitCode = 1;
} else {
  console.log("The migrations match schema.prisma.");
}

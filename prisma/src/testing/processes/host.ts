import { MIGRATIONS_DIR } from "../../authoring/paths";
import { openDatabase } from "../../server";

const [dataDir = ""] = process.argv.slice(2);
const { url } = await openDatabase({ dataDir, migrationsDir: MIGRATIONS_DIR });
process.send?.(url);

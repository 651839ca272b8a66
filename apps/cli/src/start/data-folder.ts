import { randomBytes } from "node:crypto";
import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { MIN_SECRET_LENGTH, type Settings } from "./settings";
import { StartError, systemCode } from "./start-error";

const SECRET = "secret";
const DEMO_MARK = "demo.txt";

/** The demo's passwords are public, so it and a real clinic never share a folder. */
export function checkPurpose({ dataDir, demo }: Pick<Settings, "dataDir" | "demo">): void {
  const holds = (name: string) => existsSync(join(dataDir, name));
  if (demo && !holds(DEMO_MARK) && (holds(SECRET) || holds("database"))) {
    throw new StartError(
      `${dataDir} is a real clinic's folder. Give the demo another with --data.`,
    );
  }
  if (!demo && holds(DEMO_MARK)) {
    throw new StartError(`${dataDir} holds the demo. Add --demo, or choose another with --data.`);
  }
}

export function markAsDemo(dataDir: string): void {
  writeFileSync(
    join(dataDir, DEMO_MARK),
    "This folder holds Playpath's simulated sample clinic. Delete it to reset the demo.\n",
  );
}

/** The folder's secret, made on first use. A damaged one is never replaced: links depend on it. */
export function folderSecret(dataDir: string): { secret: string; isNew: boolean } {
  const file = join(dataDir, SECRET);
  const isNew = !existsSync(file);
  let secret: string;
  try {
    if (isNew) {
      const draft = `${file}.new`;
      writeFileSync(draft, `${randomBytes(32).toString("hex")}\n`, { mode: 0o600, flush: true });
      renameSync(draft, file);
    }
    secret = readFileSync(file, "utf8").trim();
  } catch (error) {
    throw new StartError(`Cannot ${isNew ? "write" : "read"} ${file} (${systemCode(error)}).`);
  }
  if (secret.length < MIN_SECRET_LENGTH) {
    throw new StartError(`The secret in ${file} is damaged. Restore that file from a backup.`);
  }
  return { secret, isNew };
}

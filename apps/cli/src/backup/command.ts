import { resolve } from "node:path";
import { Command } from "commander";
import { collectSooner, stopRequests } from "../base/process";
import { isDemoFolder } from "../installation/data-folder";
import { readSettings, type Settings } from "../installation/settings";

const withFile = (name: string, description: string, file: string) =>
  new Command(name)
    .description(description)
    .argument("<file>", file)
    .option("--data <folder>", "Playpath's data folder (default: data)")
    .addHelpText(
      "after",
      "\nDATABASE_URL, PLAYPATH_SECRET and PLAYPATH_BACKUP_PASSPHRASE are read as by start.",
    );

/** `work` gives the lines to print. It loads its own code, so that other commands start without it. */
async function run(command: Command, work: (settings: Settings) => Promise<string[]>) {
  collectSooner();
  const { data } = command.opts();
  const demo = isDemoFolder(readSettings({ data }, process.env).dataDir);
  const settings = readSettings({ data: data ?? "data", demo }, process.env);
  console.log((await work(settings)).join("\n"));
}

export function backupCommand(): Command {
  return withFile(
    "backup",
    "write all of the records, uploads and the secret to one file; Playpath may be running",
    "the file to write, such as clinic.playpath",
  )
    .option("--overwrite", "replace the file if it exists")
    .action((file: string, { overwrite = false }, command: Command) =>
      run(command, async (settings) => {
        const { backUp } = await import("./back-up");
        return backUp(settings, { file: resolve(file), overwrite }, stopRequests());
      }),
    );
}

export function restoreCommand(migrationsDir: string): Command {
  return withFile(
    "restore",
    "put a backup into a data folder, or into the database in DATABASE_URL",
    "a file that backup wrote",
  )
    .option("--replace", "replace the records that are there, after backing them up")
    .action((file: string, { replace = false }, command: Command) =>
      run(command, async (settings) => {
        const { restore } = await import("./restore");
        return restore(settings, { file: resolve(file), replace, migrationsDir });
      }),
    );
}

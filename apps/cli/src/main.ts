import { Command } from "commander";
import { adminCommand, clinicCommand } from "./admin/command";
import { backupCommand, restoreCommand } from "./backup/command";
import { isExpected } from "./base/errors";
import { contentCommand } from "./content/command";
import { type Installation, layout } from "./installation/layout";
import { rosterCommand } from "./roster/command";
import { simulateCommand } from "./simulate/command";
import { startCommand } from "./start/command";
import { stepsCommand } from "./steps/command";

export async function main(args: string[], installation: Installation): Promise<void> {
  const { contentDir, migrationsDir } = layout(installation);
  const program = new Command("playpath")
    .description("Self-hosted therapy games with trial-level evidence for clinicians")
    .version(installation.version)
    .addCommand(startCommand(installation))
    .addCommand(backupCommand())
    .addCommand(restoreCommand(migrationsDir))
    .addCommand(adminCommand(migrationsDir))
    .addCommand(clinicCommand(migrationsDir))
    .addCommand(simulateCommand(contentDir))
    .addCommand(stepsCommand())
    .addCommand(rosterCommand(contentDir))
    .addCommand(contentCommand(contentDir));
  keepErrorsToOneLine(program);
  await program.parseAsync(args, { from: "user" }).catch((error) => {
    if (isExpected(error)) program.error(`error: ${error.message}`);
    throw error;
  });
}

/** Commander puts "Did you mean…" on a line of its own. */
function keepErrorsToOneLine(command: Command): void {
  command.configureOutput({
    outputError: (message, write) => write(`${message.trim().replace(/\n(?=\(Did you)/, " ")}\n`),
  });
  command.commands.forEach(keepErrorsToOneLine);
}

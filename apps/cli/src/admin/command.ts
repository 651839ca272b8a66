import { Command } from "commander";
import { readRunningNote } from "../installation/data-folder";
import { readSettings } from "../installation/settings";
import type * as tasks from "./tasks";

const subcommand = (parent: Command, name: string, description: string) =>
  parent
    .command(name)
    .description(description)
    .option("--data <folder>", "Playpath's data folder (default: data)")
    .addHelpText(
      "after",
      "\nPlaypath may be running. DATABASE_URL and PUBLIC_URL are read as by start.",
    );

async function run(
  command: Command,
  migrationsDir: string,
  choose: (all: typeof tasks) => tasks.Task,
): Promise<void> {
  const settings = readSettings({ data: command.opts().data }, process.env);
  const origin =
    settings.publicUrl ??
    readRunningNote(settings.dataDir)?.origin ??
    `http://${settings.host}:${settings.port}`;
  // Loaded here so that the other commands start without the database code.
  const task = choose(await import("./tasks"));
  const { withRecords } = await import("../installation/records");
  const lines = await withRecords(settings, migrationsDir, (operator) => task(operator, origin));
  console.log(lines.join("\n"));
}

export function adminCommand(migrationsDir: string): Command {
  const admin = new Command("admin").description("list the admins, or recover one's account");
  subcommand(admin, "list", "print each admin's email address, name and clinic").action(
    (_flags, command: Command) => run(command, migrationsDir, ({ list }) => list),
  );
  subcommand(admin, "recover", "print a link at which an admin chooses a new password")
    .argument("<email>", "the admin's email address")
    .option("--clear-totp", "also remove their authenticator app and recovery codes")
    .option("--reactivate", "also reactivate them")
    .option("--make-admin", "also give them the admin role")
    .action((email: string, flags, command: Command) =>
      run(command, migrationsDir, ({ recover }) => recover({ ...flags, email })),
    );
  return admin;
}

export function clinicCommand(migrationsDir: string): Command {
  const clinic = new Command("clinic").description("add a further clinic");
  subcommand(clinic, "add", "add a clinic, and print its first admin's invitation")
    .requiredOption("--name <name>", "the clinic's name")
    .requiredOption("--admin-name <name>", "its first admin's name")
    .requiredOption("--admin-email <email>", "their email address")
    .option(
      "--time-zone <zone>",
      "the clinic's time zone",
      Intl.DateTimeFormat().resolvedOptions().timeZone,
    )
    .action((flags: tasks.ClinicFlags, command: Command) =>
      run(command, migrationsDir, ({ add }) => add(flags)),
    );
  return clinic;
}

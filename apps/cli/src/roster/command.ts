import { createReadStream } from "node:fs";
import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import {
  closestLanguage,
  columnName,
  describeQuestion,
  type Roster,
  type RosterQuestion,
  readRoster,
} from "@playpath/clinic";
import {
  DATE_ORDERS,
  ENCODINGS,
  ROSTER_FIELDS,
  ROSTER_LIMITS,
  type RosterChoices,
} from "@playpath/clinic/inputs";
import { Command, InvalidArgumentError, Option } from "commander";

const MAX_LINES = 50;

const HOW_TO_ANSWER: Record<RosterQuestion["about"], string> = {
  spellings: "Name it with --encoding.",
  sheet: "Choose one with --sheet.",
  columns: "Rename the headings, or say what each column holds with --columns.",
  dates: "Say which with --dates.",
};

function rowNumber(typed: string): number {
  if (!/^\d+$/.test(typed.trim())) throw new InvalidArgumentError("Give a row's number.");
  return Number(typed);
}

const fieldList = (typed: string) =>
  typed.split(",").map((name) => {
    const field = ROSTER_FIELDS.find((one) => one.toLowerCase() === name.trim().toLowerCase());
    if (field || /^\s*-?\s*$/.test(name)) return field ?? null;
    throw new InvalidArgumentError(`Use ${ROSTER_FIELDS.join(", ")}, or - to leave a column out.`);
  });

function errorsOf({ questions, entries }: Roster): string[] {
  const asked = questions.map((one) => `${describeQuestion(one)} ${HOW_TO_ANSWER[one.about]}`);
  const faults = entries.flatMap(({ row, problems }) =>
    problems.map((one) => `Row ${row}: ${one}`),
  );
  return [...asked, ...faults];
}

function encodingNotes({ encoding, spellings }: Roster): string[] {
  if (!encoding) return [];
  if (spellings.length === 0) return [`Read as ${encoding}.`];
  const fix = "If one is wrong, name the encoding with --encoding, or save the file as CSV UTF-8.";
  return [`Read as ${encoding}. Check these spellings: ${spellings.join(", ")}. ${fix}`];
}

function notesOf(roster: Roster): string[] {
  const { sheets, sheet, columns, skipped, undated, namesakes } = roster;
  const unread = columns.filter(({ field, example }) => !field && example).map(columnName);
  const why = {
    note: "is not a learner",
    repeat: "repeats a learner",
    left_out: "is left out",
    role: "is not a learner",
    status: "is not a present learner",
  };
  return [
    ...encodingNotes(roster),
    ...(sheets.length > 1 ? [`Read the sheet “${sheet}”.`] : []),
    ...(unread.length > 0 ? [`Columns not read: ${unread.join(", ")}.`] : []),
    ...namesakes.map(
      ({ row, of, text }) =>
        `Rows ${of} and ${row} are read as two learners named ${text}. If they are one, use --leave-out ${row}.`,
    ),
    ...skipped.map((one) => `Row ${one.row} ${why[one.why]}: ${one.text}`),
    ...undated.map(({ row, text }) => `Row ${row} has no date of birth: ${text} is a placeholder.`),
  ];
}

function report(kind: string, lines: readonly string[]): string {
  const more = lines.length > MAX_LINES ? [`and ${lines.length - MAX_LINES} more.`] : [];
  return [...lines.slice(0, MAX_LINES), ...more].map((line) => `${kind}: ${line}`).join("\n");
}

async function check(command: Command, file: string, contentDir: string): Promise<void> {
  // It stops one byte past the limit, which is enough to have the file refused.
  const start = createReadStream(file, { end: ROSTER_LIMITS.bytes });
  const bytes = await buffer(start).catch((error: Error) =>
    command.error(`error: ${file} cannot be read: ${error.message}`),
  );
  const roster = await readRoster(bytes, command.opts<RosterChoices>(), new Date());
  const errors = errorsOf(roster);
  if (errors.length > 0) {
    // A mistaken encoding may be the cause.
    const read = roster.encoding === "utf-8" ? "" : report("note", encodingNotes(roster));
    command.error(`${report("error", errors)}\n${read}`);
  }

  const shipped = await readdir(join(contentDir, "locales"));
  const lacking = new Set<string>();
  const lines = roster.entries.map(({ learner }) => {
    const language = learner.language && closestLanguage(learner.language, shipped);
    if (learner.language && !language) lacking.add(learner.language);
    const pairs = Object.entries({ ...learner, language: language ?? learner.language });
    return `{${pairs.map(([key, value]) => `"${key}": ${JSON.stringify(value)}`).join(", ")}}`;
  });
  const notes = [
    ...notesOf(roster),
    ...[...lacking].map((tag) => `Playpath does not come with the language ${tag}.`),
  ];
  if (notes.length > 0) console.error(report("note", notes));
  console.log(`[\n${lines.join(",\n")}\n]`);
}

export function rosterCommand(contentDir: string): Command {
  const roster = new Command("roster").description("check a list of learners before importing it");
  roster
    .command("check")
    .description("print a roster's learners as JSON, or name what is wrong with it")
    .argument("<file>", "a CSV, TSV or XLSX file")
    .addOption(
      new Option("--dates <order>", "how to read a date such as 03/04/2018").choices(DATE_ORDERS),
    )
    .addOption(new Option("--encoding <name>", "the encoding of a text file").choices(ENCODINGS))
    .option("--sheet <name>", "the sheet of a workbook")
    .option("--header-row <number>", "the row that names the columns, or 0 for none", rowNumber)
    .option("--columns <fields>", "what each column holds, such as fullName,-,birthDate", fieldList)
    .option("--leave-out <rows>", "rows not to read, such as 4,17", (typed) =>
      typed.split(",").map(rowNumber),
    )
    .action((file: string, _options, command: Command) => check(command, file, contentDir));
  return roster;
}

import { backendOf, type StaffActor } from "../../auth/actor";
import { audit } from "../../auth/audit";
import { requireClinician } from "../../auth/learner-scope";
import { Refusal } from "../../base/refusal";
import { enrol } from "./enrol";
import type { RosterChoices } from "./inputs";
import { type PlannedRow, planRows, readClinic } from "./plan";
import { describeQuestion } from "./questions";
import { readRoster } from "./read-roster";

/** Of each kind of row. The counts cover them all. */
const SHOWN = 200;

const hasProblem = ({ problems }: PlannedRow) => problems.length > 0;

/** A list of names says too little to settle its encoding, so a person has the last word on one. */
async function readForImport(bytes: Uint8Array, choices: RosterChoices, now: Date) {
  const roster = await readRoster(bytes, choices, now);
  const { spellings, questions } = roster;
  if (spellings.length === 0 || choices.encoding) return roster;
  return { ...roster, questions: [...questions, { about: "spellings" as const, spellings }] };
}

/** Changes nothing. */
export async function previewRoster(actor: StaffActor, bytes: Uint8Array, choices: RosterChoices) {
  requireClinician(actor);
  const { db, now } = backendOf(actor);
  const { entries, skipped, undated, namesakes, ...roster } = await readForImport(
    bytes,
    choices,
    now(),
  );
  const clinic = await readClinic(db, actor);
  await audit(db, actor, { action: "roster.previewed" });

  const { rows, uninstalled } = planRows(entries, clinic, choices);
  const firstOf = <T>(all: readonly T[]) => ({ count: all.length, shown: all.slice(0, SHOWN) });
  const sound = rows.filter((row) => !hasProblem(row));
  const fresh = sound.filter(({ standing }) => standing === "new");
  const freshRows = new Set(fresh.map(({ row }) => row));
  return {
    ...roster,
    languages: clinic.languages,
    uninstalled,
    faulty: firstOf(rows.filter(hasProblem)),
    fresh: firstOf(fresh),
    known: firstOf(sound.filter(({ standing }) => standing !== "new")),
    skipped: firstOf(skipped),
    undated: firstOf(undated),
    namesakes: firstOf(namesakes.filter(({ row }) => freshRows.has(row))),
  };
}
export type RosterPreview = Awaited<ReturnType<typeof previewRoster>>;

/** Adds every new learner of a roster to this clinician's caseload, with a link, or adds none. */
export async function importRoster(actor: StaffActor, bytes: Uint8Array, choices: RosterChoices) {
  requireClinician(actor);
  const { db, now } = backendOf(actor);
  const { entries, questions } = await readForImport(bytes, choices, now());
  const nothing = (cause: string) => new Refusal("invalid", `Nothing was imported. ${cause}`);
  if (questions[0]) throw nothing(describeQuestion(questions[0]));

  const added = await enrol(actor, async () => {
    const clinic = await readClinic(db, actor);
    const { rows } = planRows(entries, clinic, choices);
    const faulty = rows.find(hasProblem);
    if (faulty) throw nothing(`Row ${faulty.row}: ${faulty.problems.join(" ")}`);
    const newcomers = rows.flatMap(({ standing, learner }) => (standing === "new" ? learner : []));
    return { newcomers, enrolled: clinic.enrolled };
  });
  return { added, known: entries.length - added };
}
export type RosterImport = Awaited<ReturnType<typeof importRoster>>;

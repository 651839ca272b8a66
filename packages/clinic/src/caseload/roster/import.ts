import { randomUUID } from "node:crypto";
import { countChangesAtOnce, type Transaction } from "@playpath/db";
import { type AvatarName, rarestAvatar } from "@playpath/game-core";
import { backendOf, type StaffActor } from "../../auth/actor";
import { audit } from "../../auth/audit";
import { requireClinician } from "../../auth/learner-scope";
import { conflict, invalid } from "../../base/refusal";
import { allowErasure, lockName, withFreshStatistics } from "../../base/rows";
import { currentReleases } from "../../content/releases";
import { mintLink } from "../../learners/links";
import { log } from "../../telemetry/log";
import { closestLanguage, languageName, quoted } from "./cells";
import type { Entry, RosterLearner } from "./entries";
import { matchPeople, nameKey, type Person } from "./identity";
import { DEFAULT_LANGUAGE, type RosterChoices } from "./inputs";
import { describeQuestion, readRoster } from "./read-roster";

/** Of a learner who is not on this caseload, only that they are in the clinic is told. */
type RowStatus = "new" | "yours" | "archived" | "elsewhere";

interface Enrolled extends Person {
  readonly status: Exclude<RowStatus, "new">;
  readonly avatar: AvatarName;
}

interface PlannedRow extends Entry {
  readonly learner: RosterLearner & { readonly language: string };
  readonly status: RowStatus;
}

/** The whole clinic, because a learner must not be added twice. None of it leaves this folder. */
async function readClinic(tx: Transaction, actor: StaffActor) {
  const enrolled = await tx.$queryRaw<Enrolled[]>`
    SELECT "firstName", "lastName", reference, avatar, to_char("birthDate", 'YYYY-MM-DD') AS "birthDate",
      CASE WHEN "staffId" IS NULL THEN 'elsewhere' WHEN "archivedAt" IS NULL THEN 'yours' ELSE 'archived' END AS status
    FROM "Learner" LEFT JOIN "CareTeamMember" ON "learnerId" = id AND "staffId" = ${actor.id}::uuid
    WHERE "clinicId" = ${actor.clinicId}::uuid
    ORDER BY status DESC, id`;
  const { all } = await currentReleases(tx, actor);
  return { enrolled, languages: all.filter(({ kind }) => kind === "locale").map(({ key }) => key) };
}

type Clinic = Awaited<ReturnType<typeof readClinic>>;

/** A record number typed wrongly would otherwise pass for a learner who is already here. */
function clashOf(learner: Person, match: Enrolled | undefined): string[] {
  if (!match) return [];
  const sameBirth = match.birthDate !== null && match.birthDate === learner.birthDate;
  if (sameBirth || nameKey(match) === nameKey(learner)) return [];
  const number = `The record number ${quoted(learner.reference ?? "")}`;
  if (match.status === "elsewhere") return [`${number} is another learner’s in this clinic.`];
  const name = `${match.firstName} ${match.lastName}`.trim();
  return [`${number} is ${name}’s on your caseload.`];
}

/** What importing would do with each row. */
function planRows(entries: readonly Entry[], clinic: Clinic, choices: RosterChoices) {
  const matches = matchPeople(
    entries.flatMap(({ learner, problems }) => (problems.length === 0 ? learner : [])),
    clinic.enrolled,
    // A namesake on another caseload may be anyone, and asking would tell of them.
    ({ status }) => status !== "elsewhere",
  );
  const fallback = choices.language ?? DEFAULT_LANGUAGE;
  const uninstalled = new Set<string>();

  const rows = entries.map(({ row, learner, problems }): PlannedRow => {
    const match = matches.get(learner);
    const asked = learner.language ?? fallback;
    const own = closestLanguage(asked, clinic.languages);
    if (!own && !match) uninstalled.add(asked);
    const language =
      own ?? (choices.replaceLanguages ? closestLanguage(fallback, clinic.languages) : undefined);
    const lacking =
      language || match ? [] : [`The language ${languageName(asked)} is not installed.`];
    return {
      row,
      learner: { ...learner, language: language ?? asked },
      status: match?.status ?? "new",
      problems: [...problems, ...lacking, ...clashOf(learner, match)],
    };
  });
  return { rows, uninstalled: [...uninstalled] };
}

/** `enrolled` are the clinic's learners when the plan was made. */
type Plan = Pick<Clinic, "enrolled"> & { readonly newcomers: readonly PlannedRow["learner"][] };

/** Each is a transaction, and the embedded database serves nobody else while one lasts. */
const BATCH = 400;

const batchesOf = <T>(all: readonly T[]) =>
  Array.from({ length: Math.ceil(all.length / BATCH) }, (_, at) =>
    all.slice(at * BATCH, (at + 1) * BATCH),
  );

/** Each time the one that the caseload uses least: learners who share a tablet choose by it. */
function avatarDealer(inUse: readonly AvatarName[]): () => AvatarName {
  const uses = new Map<AvatarName, number>();
  const use = (name: AvatarName) => uses.set(name, (uses.get(name) ?? 0) + 1);
  inUse.forEach(use);
  return () => {
    const rarest = rarestAvatar((name) => uses.get(name) ?? 0);
    use(rarest);
    return rarest;
  };
}

/** What `addLearner` does for one, in one statement. */
async function insert(tx: Transaction, actor: StaffActor, batch: readonly object[]) {
  const now = backendOf(actor).now();
  await tx.$executeRaw`
    WITH batch AS (
      SELECT *, ${actor.clinicId}::uuid AS clinic, ${actor.id}::uuid AS staff, ${now}::timestamptz AS at
      FROM json_to_recordset(${JSON.stringify(batch)}::json) AS given (
        id uuid, "firstName" text, "lastName" text, "birthDate" date, reference text,
        language text, avatar text, "tokenHash" text, "codeHash" text, sealed text)
    ), learners AS (
      INSERT INTO "Learner" (id, "clinicId", "firstName", "lastName", "birthDate", reference, language, "timeZone", avatar, "createdAt")
      SELECT id, clinic, "firstName", "lastName", "birthDate", reference, language,
        (SELECT "timeZone" FROM "Clinic" WHERE id = ${actor.clinicId}::uuid), avatar, at
      FROM batch
    ), teams AS (
      INSERT INTO "CareTeamMember" ("learnerId", "staffId") SELECT id, staff FROM batch
    ), links AS (
      INSERT INTO "Link" (id, "learnerId", "tokenHash", "codeHash", sealed, "createdAt")
      SELECT gen_random_uuid(), id, "tokenHash", "codeHash", sealed, at FROM batch
    )
    INSERT INTO "AuditEntry" ("clinicId", "actorKind", "actorId", action, "learnerId", at)
    SELECT clinic, 'staff', staff, 'learner.added', id, at FROM batch`;
}

/** Notes each learner in `added`. False if the clinic has changed meanwhile, and the plan with it. */
async function carryOut(actor: StaffActor, { newcomers, enrolled }: Plan, added: string[]) {
  const { clinicId } = actor;
  const nextAvatar = avatarDealer(
    enrolled.flatMap(({ status, avatar }) => (status === "yours" ? avatar : [])),
  );
  let expected = enrolled.length;
  for (const learners of batchesOf(newcomers)) {
    const batch = learners.map((learner) => ({
      id: randomUUID(),
      avatar: nextAvatar(),
      ...learner,
      ...mintLink(actor).stored,
    }));
    const holds = await backendOf(actor).db.$transaction(async (tx) => {
      // Batches take turns, so that each notices the learners of another import.
      await lockName(tx, `roster ${clinicId}`);
      if ((await tx.learner.count({ where: { clinicId } })) !== expected) return false;
      await insert(tx, actor, batch);
      await countChangesAtOnce(tx);
      return true;
    });
    if (!holds) return false;
    expected += batch.length;
    added.push(...batch.map(({ id }) => id));
  }
  return true;
}

/** Gives how many stay: any use of a record is audited, and one that has been used is kept. */
async function takeBack(actor: StaffActor, added: readonly string[]): Promise<number> {
  let staying = added.length;
  try {
    for (const ids of batchesOf(added)) {
      staying -= await backendOf(actor).db.$transaction(async (tx) => {
        await allowErasure(tx);
        await tx.$executeRaw`SELECT FROM "Learner" WHERE id = ANY(${ids}::uuid[]) FOR UPDATE`;
        return tx.$executeRaw`
          WITH gone AS (
            DELETE FROM "Learner" WHERE id = ANY(${ids}::uuid[]) AND NOT EXISTS (
              SELECT FROM "AuditEntry" WHERE "learnerId" = "Learner".id AND action <> 'learner.added')
            RETURNING id)
          DELETE FROM "AuditEntry" WHERE "learnerId" = ANY(ARRAY(TABLE gone))`;
      });
    }
  } catch (err) {
    log.warn({ err }, "A failed import could not be taken back");
  }
  return staying;
}

/**
 * Adds the newcomers that `plan` finds, and gives how many. It plans again whenever someone else
 * adds a learner, and takes back what it has added if it fails.
 */
async function enrol(actor: StaffActor, plan: () => Promise<Plan>): Promise<number> {
  const { db } = backendOf(actor);
  const added: string[] = [];
  async function addAll(): Promise<number> {
    for (let done = false; !done; ) done = await carryOut(actor, await plan(), added);
    await audit(db, actor, { action: "roster.imported" });
    return added.length;
  }

  return withFreshStatistics(db, addAll()).catch(async (err) => {
    const staying = await takeBack(actor, added);
    if (staying === 0) throw err;
    log.error({ err }, "An import stopped part way");
    throw conflict(
      `The import stopped with ${staying.toLocaleString("en")} of its learners added. Import the file again to add the rest.`,
    );
  });
}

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
  const read = await readForImport(bytes, choices, now());
  const { entries, skipped, undated, namesakes, ...roster } = read;
  const clinic = await readClinic(db, actor);
  await audit(db, actor, { action: "roster.previewed" });

  const { rows, uninstalled } = planRows(entries, clinic, choices);
  const firstOf = <T>(all: readonly T[]) => ({ count: all.length, shown: all.slice(0, SHOWN) });
  const sound = rows.filter((row) => !hasProblem(row));
  const fresh = sound.filter(({ status }) => status === "new");
  const freshRows = new Set(fresh.map(({ row }) => row));
  return {
    ...roster,
    languages: clinic.languages,
    uninstalled,
    faulty: firstOf(rows.filter(hasProblem)),
    fresh: firstOf(fresh),
    known: firstOf(sound.filter(({ status }) => status !== "new")),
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
  const nothing = (cause: string) => invalid(`Nothing was imported. ${cause}`);
  if (questions[0]) throw nothing(describeQuestion(questions[0]));

  const added = await enrol(actor, async () => {
    const clinic = await readClinic(db, actor);
    const { rows } = planRows(entries, clinic, choices);
    const faulty = rows.find(hasProblem);
    if (faulty) throw nothing(`Row ${faulty.row}: ${faulty.problems.join(" ")}`);
    const newcomers = rows.flatMap(({ status, learner }) => (status === "new" ? learner : []));
    return { newcomers, enrolled: clinic.enrolled };
  });
  return { added, known: entries.length - added };
}
export type RosterImport = Awaited<ReturnType<typeof importRoster>>;

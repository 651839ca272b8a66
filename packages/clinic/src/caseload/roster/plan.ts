import type { Transaction } from "@playpath/db";
import type { AvatarName } from "@playpath/game-core";
import type { StaffActor } from "../../auth/actor";
import { currentReleases } from "../../content/releases";
import type { Entry, RosterLearner } from "./entries";
import { quoted } from "./fold";
import { matchPeople, nameKey, type Person } from "./identity";
import { DEFAULT_LANGUAGE, type RosterChoices } from "./inputs";
import { closestLanguage, languageName } from "./languages";

/** Of a learner who is not on this caseload, only that they are in the clinic is told. */
export type Standing = "new" | "yours" | "archived" | "elsewhere";

interface Enrolled extends Person {
  readonly standing: Exclude<Standing, "new">;
  readonly avatar: AvatarName;
}

export interface PlannedRow extends Entry {
  readonly learner: RosterLearner & { readonly language: string };
  readonly standing: Standing;
}

/** The whole clinic, because a learner must not be added twice. None of it leaves this folder. */
export async function readClinic(tx: Transaction, actor: StaffActor) {
  const enrolled = await tx.$queryRaw<Enrolled[]>`
    SELECT "firstName", "lastName", reference, avatar, to_char("birthDate", 'YYYY-MM-DD') AS "birthDate",
      CASE WHEN "staffId" IS NULL THEN 'elsewhere' WHEN "archivedAt" IS NULL THEN 'yours' ELSE 'archived' END AS standing
    FROM "Learner" LEFT JOIN "CareTeamMember" ON "learnerId" = id AND "staffId" = ${actor.id}::uuid
    WHERE "clinicId" = ${actor.clinicId}::uuid
    ORDER BY standing DESC, id`;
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
  if (match.standing === "elsewhere") return [`${number} is another learner’s in this clinic.`];
  const name = `${match.firstName} ${match.lastName}`.trim();
  return [`${number} is ${name}’s on your caseload.`];
}

/** What importing would do with each row. */
export function planRows(entries: readonly Entry[], clinic: Clinic, choices: RosterChoices) {
  const matches = matchPeople(
    entries.flatMap(({ learner, problems }) => (problems.length === 0 ? learner : [])),
    clinic.enrolled,
    // A namesake on another caseload may be anyone, and asking would tell of them.
    ({ standing }) => standing !== "elsewhere",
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
      standing: match?.standing ?? "new",
      problems: [...problems, ...lacking, ...clashOf(learner, match)],
    };
  });
  return { rows, uninstalled: [...uninstalled] };
}

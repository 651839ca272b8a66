// A school's or clinic's export lists its staff, families and leavers among its learners.
import type { Row } from "../../files/tables/sheet";
import { fold } from "./cells";
import type { Column } from "./columns";
import { cellOf } from "./entries";

const keyOf = (text: string) => fold(text).replaceAll(" ", "");
const setOf = (list: string) => new Set(list.split(",").map(keyOf));

const LEARNER = new RegExp(
  `(^| )(${[
    "student|pupil|learner|patient|client",
    "alumn[oa]|estudiante|paciente|eleve|etudiante?|schuler(in)?|alun[oa]|alunn[oa]|studente",
    "leerling|elev|(ال)?طالبه?",
  ].join("|")})s?$`,
);

/** OneRoster's other roles, from 1.0 to 1.2, then those of other systems. */
const OTHERS = setOf(
  `administrator, aide, counselor, districtAdministrator, guardian, parent, principal, proctor,
  relative, siteAdministrator, systemAdministrator, teacher,
  admin, staff, faculty, instructor, therapist, clinician, carer, profesor, profesora, docente,
  enseignant, enseignante, Lehrer, Lehrerin, معلم, معلمة`,
);

/** OneRoster's `tobedeleted`, and `inactive` from 1.0. Its `enabledUser` only concerns signing in. */
const GONE = setOf(
  `tobedeleted, inactive, deleted, archived, withdrawn, left, leaver, former, transferred,
  transferred out, graduated, discharged, deceased, baja, inactivo, inactiva, inactif, radié,
  inaktiv, inativo, inativa, غير نشط`,
);

/** "Student" is one, and "Student teacher" and "Parent of student" are not. */
function isLearners(role: string): boolean {
  const words = fold(role.replace(/\(.*\)|\/(in|a)$/, ""));
  return LEARNER.test(words) && !words.split(" ").some((word) => OTHERS.has(word));
}

interface Outsider {
  readonly row: Row;
  readonly why: "role" | "status";
  readonly value: string;
}

/** The rows whose role or status says that they are no present learner. */
export function outsidersIn(rows: readonly Row[], columns: readonly Column[]): Outsider[] {
  const roles = [...new Set(rows.map((row) => cellOf(row, columns, "role")))].filter(Boolean);
  // Where no row is called a learner, the column may hold something else, such as parts in a play.
  const namesLearners = roles.some(isLearners);
  const others = new Set(
    roles.filter((role) => (namesLearners ? !isLearners(role) : OTHERS.has(keyOf(role)))),
  );
  return rows.flatMap((row): Outsider | [] => {
    const [role, status] = [cellOf(row, columns, "role"), cellOf(row, columns, "status")];
    if (others.has(role)) return { row, why: "role", value: role };
    return status && GONE.has(keyOf(status)) ? { row, why: "status", value: status } : [];
  });
}

/** From version 1.2, OneRoster keeps roles in a file of their own. */
export function rolesDoubt(columns: readonly Column[]): string | undefined {
  const headings = columns.map(({ heading }) => keyOf(heading));
  const isOneRoster = headings.includes("sourcedid") && headings.includes("enableduser");
  if (!isOneRoster || columns.some(({ field }) => field === "role")) return undefined;
  return "This OneRoster file has no role column, so staff and parents cannot be told from students. Add that column from roles.csv, or make sure that every row is a student.";
}

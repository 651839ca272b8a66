import type { Row } from "../../files/tables/sheet";
import { fold } from "./cells";
import { type Column, cellOf } from "./columns";
import { headerScore } from "./headers";

// Rows below the header that are not learners.

/** Folded. "Page" and "Count" are also names, so they need a number beside them. */
const FOOTER =
  /^((grand |sub ?)?totale?s?( |$)|(page|pagina|count|recuento) \d|\d+ (rows?|records?|learners?|students?|pupils?|patients?|alumnos|registros|filas)\b|(printed|generated|exported|report|confidential|impreso|generado|end of|number of)\b|(ال)?(مجموع|اجمالي)( |$))/;

const filledCells = ({ cells }: Row) => cells.filter(Boolean);

/** Only a single cell is filled. */
export const isLone = (row: Row) => filledCells(row).length === 1;

function isNote(row: Row, isBelowTable: boolean): boolean {
  const filled = filledCells(row);
  const text = filled.join(" ");
  if (!/[\p{L}\p{N}]/u.test(text)) return true;
  if (filled.length <= 3 && FOOTER.test(fold(text))) return true;
  // Several separators in one cell may be a learner, saved in another way than the rest.
  if (filled.length > 1 || /[,;|].*[,;|]/.test(text)) return false;
  return /^(# |\p{L}[\p{L} ]*: )/u.test(text) || (isBelowTable && text.split(" ").length > 4);
}

/** Takes out totals, notes, rules, and the header where each printed page repeats it. */
export function siftRows(body: readonly Row[], header: Row | undefined) {
  const heading = header && fold(header.cells.join(" "));
  const lastFull = body.findLast((row) => !isLone(row))?.number ?? Number.POSITIVE_INFINITY;
  const rows: Row[] = [];
  const notes: Row[] = [];
  for (const row of body) {
    const repeats =
      row.cells.length === header?.cells.length && fold(row.cells.join(" ")) === heading;
    (repeats || isNote(row, row.number > lastFull + 1) ? notes : rows).push(row);
  }
  return { rows, notes };
}

/** The header of a second table, whose columns may be in another order. */
export const isAnotherHeader = (cells: readonly string[]) =>
  !cells.some((cell) => /\d\d/.test(cell)) && headerScore(cells) >= 2;

// A school's or clinic's export lists its staff, families and leavers among its learners.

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

// Rows below the header that are not learners.
import type { Row } from "../../files/tables/sheet";
import { fold } from "./cells";
import { headerScore } from "./headers";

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

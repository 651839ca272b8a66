import type { Brief } from "@playpath/game-core/concepts";
import { isRefusal } from "../../refusal";
import { readTextTable } from "../../tables/read-table";
import { findHeader, type Row } from "../../tables/sheet";

const COLUMNS = ["game_key", "owner", "review_status"] as const;
const MAX_ROWS = 50_000;

const asKey = (cell: string) => cell.replace(/(?<=[a-z])(?=[A-Z])|[\s-]+/g, "_").toLowerCase();

const score = (cells: readonly string[]) =>
  COLUMNS.filter((column) => cells.some((cell) => asKey(cell) === column)).length;

function rowProblems(bytes: Uint8Array, brief: Brief): string[] {
  const { sheet } = readTextTable(bytes, { score, maxRows: MAX_ROWS });
  const header = findHeader(sheet, score)?.cells.map(asKey) ?? [];
  const absent = COLUMNS.filter((column) => !header.includes(column));
  if (absent.length > 0) return [`has no ${absent.join(" or ")} column`];

  const cell = ({ cells }: Row, column: string) => cells[header.indexOf(column)] ?? "";
  return brief.games.flatMap(({ game_key }) => {
    const row = sheet.rows.find((candidate) => asKey(cell(candidate, "game_key")) === game_key);
    if (!row) return [`has no row for ${game_key}`];
    return COLUMNS.filter((column) => !cell(row, column)).map(
      (column) => `has no ${column} for ${game_key}`,
    );
  });
}

/** Every game needs a row with its owner and review status. */
export function gamesListProblems(bytes: Uint8Array, brief: Brief): string[] {
  try {
    return rowProblems(bytes, brief);
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return [`cannot be read. ${error.message}`];
  }
}

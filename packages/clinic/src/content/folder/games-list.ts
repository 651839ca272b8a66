import type { Result } from "@playpath/game-core";
import type { Brief } from "@playpath/game-core/language";
import { isRefusal } from "../../base/refusal";
import { readTextTable } from "../../files/tables/read-table";
import { findHeader } from "../../files/tables/sheet";

const COLUMNS = ["game_key", "owner", "review_status"] as const;
const MAX_ROWS = 50_000;

const asKey = (cell: string) => cell.replace(/(?<=[a-z])(?=[A-Z])|[\s-]+/g, "_").toLowerCase();

const score = (cells: readonly string[]) =>
  COLUMNS.filter((column) => cells.some((cell) => asKey(cell) === column)).length;

export interface ListedGame {
  readonly game_key: string;
  readonly owner: string;
  readonly review_status: string;
}

/** The rows of a list, however a spreadsheet saved it, or why it cannot be read. */
export function readGamesList(bytes: Uint8Array): Result<ListedGame[], string> {
  try {
    const { sheet } = readTextTable(bytes, { score, maxRows: MAX_ROWS });
    const header = findHeader(sheet, score);
    const names = header?.cells.map(asKey) ?? [];
    const absent = COLUMNS.filter((column) => !names.includes(column));
    if (!header || absent.length > 0)
      return { ok: false, problem: `has no ${absent.join(" or ")} column` };

    const value = sheet.rows.slice(sheet.rows.indexOf(header) + 1).map(({ cells }) => {
      const [game = "", owner = "", review_status = ""] = COLUMNS.map(
        (one) => cells[names.indexOf(one)],
      );
      return { game_key: asKey(game), owner, review_status };
    });
    return { ok: true, value };
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return { ok: false, problem: `cannot be read. ${error.message}` };
  }
}

/** Every game needs a row with its owner and review status. */
export function gamesListProblems(bytes: Uint8Array, brief: Brief): string[] {
  const list = readGamesList(bytes);
  if (!list.ok) return [list.problem];
  return brief.games.flatMap(({ game_key }) => {
    const row = list.value.find((listed) => listed.game_key === game_key);
    if (!row) return [`has no row for ${game_key}`];
    return COLUMNS.filter((column) => !row[column]).map(
      (column) => `has no ${column} for ${game_key}`,
    );
  });
}

import type { Brief } from "@playpath/game-core/concepts";
import Papa from "papaparse";

const COLUMNS = ["game_key", "owner", "review_status"] as const;
const SEPARATORS = [",", ";", "\t", "|"];

function decode(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder("utf-16le").decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

const asKey = (cell: string) =>
  cell
    .trim()
    .replace(/(?<=[a-z])(?=[A-Z])|[\s-]+/g, "_")
    .toLowerCase();

/** The table under the header row, whichever separator was used and whatever stands above it. */
function findTable(text: string) {
  for (const delimiter of SEPARATORS) {
    const rows = Papa.parse<string[]>(text.replace(/\r\n?/g, "\n"), { delimiter }).data;
    const at = rows.findIndex((row) => row.map(asKey).includes("game_key"));
    const header = rows[at]?.map(asKey);
    if (header) return { header, rows: rows.slice(at + 1) };
  }
  return null;
}

/** Every game needs a row with its owner and review status. */
export function gamesListProblems(bytes: Uint8Array, brief: Brief): string[] {
  const table = findTable(decode(bytes));
  const absent = COLUMNS.filter((column) => !table?.header.includes(column));
  if (!table || absent.length > 0) return [`has no ${absent.join(" or ")} column`];

  const cell = (row: string[], column: string) => row[table.header.indexOf(column)]?.trim() ?? "";
  return brief.games.flatMap(({ game_key }) => {
    const row = table.rows.find((candidate) => asKey(cell(candidate, "game_key")) === game_key);
    if (!row) return [`has no row for ${game_key}`];
    return COLUMNS.filter((column) => !cell(row, column)).map(
      (column) => `has no ${column} for ${game_key}`,
    );
  });
}

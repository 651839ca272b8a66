import type { Result } from "@playpath/game-core";

const notation = (decimal: string, thousands: string) => {
  const whole = `[1-9]\\d{0,2}(?:[${thousands}'’\\s]\\d{3})+|\\d+`;
  const pattern = new RegExp(
    `^[+-]?(?:(?:${whole})(?:[${decimal}]\\d*)?|[${decimal}]\\d+)(?:e[+-]?\\d+)?$`,
    "i",
  );
  const grouping = new RegExp(`[${thousands}'’\\s]`, "g");
  return (cell: string): number | null => {
    const text = cell.normalize("NFKC").replace("−", "-");
    if (!pattern.test(text)) return null;
    const value = Number(text.replace(grouping, "").replace(decimal, "."));
    return Number.isFinite(value) ? value : null;
  };
};

const withPoint = notation(".", ",");
const withComma = notation(",", ".");

/** Reads a file's numbers. "1,938" could be two things, so the other cells say which it is. */
export function numberReader(cells: readonly string[]): (cell: string) => Result<number, string> {
  const needed = (one: typeof withPoint, other: typeof withPoint) =>
    cells.some((cell) => /[.,]/.test(cell) && one(cell) !== null && other(cell) === null);
  const [points, commas] = [needed(withPoint, withComma), needed(withComma, withPoint)];

  return (cell) => {
    const [point, comma] = [withPoint(cell), withComma(cell)];
    const value = commas && !points ? (comma ?? point) : (point ?? comma);
    if (value === null) return { ok: false, problem: "is not a number" };
    if (points === commas && comma !== null && comma !== value) {
      return { ok: false, problem: `could be ${point} or ${comma}: save it without separators` };
    }
    return { ok: true, value };
  };
}

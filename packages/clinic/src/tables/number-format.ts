const DAY_MS = 86_400_000;

/** Day zero of each date system. The 1900 one counts a 29 February that never was. */
const DAY_ZERO = { 1900: Date.UTC(1899, 11, 30), 1904: Date.UTC(1904, 0, 1) };
export type DateSystem = keyof typeof DAY_ZERO;

/** 31 December 9999, where spreadsheets' dates end. */
const LAST_SERIAL = 2_957_003;

/** The calendar date of a spreadsheet's day number. */
export const serialDate = (serial: number, system: DateSystem) =>
  new Date(DAY_ZERO[system] + Math.floor(serial + 1e-6) * DAY_MS).toISOString().slice(0, 10);

const BUILT_IN_DATES = [
  [14, 17],
  [22, 22],
  [27, 31],
  [34, 36],
  [50, 58],
  [71, 74],
] as const;

/** Formats that a workbook names by number alone. Only whether they show a date matters. */
export const builtInFormat = (id: number) =>
  BUILT_IN_DATES.some(([from, to]) => id >= from && id <= to) ? "yyyy-mm-dd" : "General";

const TOKEN = /"[^"]*"|\[[^\]]*\]|[\\_*].|./g;

function literal(token: string): string {
  if (token.startsWith('"')) return token.slice(1, -1);
  if (token.startsWith("\\")) return token.slice(1);
  return /^[[_*#]/.test(token) ? "" : token;
}

/** Fills a pattern such as 00000 or "A"000-00 from the right. */
function padded(digits: string, tokens: readonly string[]): string {
  const first = tokens.indexOf("0");
  const left = [...digits];
  const shown = (token: string, at: number) => {
    if (token !== "0") return literal(token);
    return (at === first ? left.join("") : left.pop()) || "0";
  };
  return tokens.reduceRight((text, token, at) => shown(token, at) + text, "");
}

/** How numbers in a format are to be read: a date as YYYY-MM-DD, and with any leading zeros. */
export function numberReader(format: string, system: DateSystem): (value: number) => string {
  const tokens: string[] = format.split(";")[0]?.match(TOKEN) ?? [];
  const isDate = tokens.some((token) => /^[dy]$/i.test(token));
  const pads = tokens.includes("0") && !tokens.some((token) => /^[.,%eE?]$/.test(token));
  return (value) => {
    if (isDate && value >= 1 && value <= LAST_SERIAL) return serialDate(value, system);
    // A spreadsheet keeps 15 digits. A longer number has lost its end, and must look it.
    if (Math.abs(value) >= 1e15) return value.toExponential().toUpperCase();
    const plain = String(Number(value.toPrecision(15)));
    return pads && /^\d+$/.test(plain) ? padded(plain, tokens) : plain;
  };
}

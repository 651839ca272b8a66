const [QUOTE, BACKSLASH, COMMA, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] =
  Buffer.from('"\\,[]{}');

/** Far more than any document here needs, and far less than overflows the stack. */
const MOST_DEPTH = 64;

interface JsonLimits {
  /** In any one list. */
  readonly items?: number;
  /** In the whole document, give or take the empty lists and objects. */
  readonly values?: number;
}

/**
 * The limit that JSON in UTF-8 breaks, as the end of a sentence, found without parsing it. A few
 * bytes make a value, and each value costs a hundred times that to build or to find fault with.
 */
export function jsonExcess(
  bytes: Uint8Array,
  { items = Number.POSITIVE_INFINITY, values = Number.POSITIVE_INFINITY }: JsonLimits,
): string | undefined {
  /** For each open list its items so far, and for each open object null. */
  const open: (number | null)[] = [];
  let seen = 1;
  let inString = false;
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at];
    if (inString) {
      if (byte === BACKSLASH) at++;
      else if (byte === QUOTE) inString = false;
      continue;
    }
    if (byte === QUOTE) inString = true;
    else if (byte === CLOSE_LIST || byte === CLOSE_OBJECT) open.pop();
    else if (byte === OPEN_LIST || byte === OPEN_OBJECT) {
      seen++;
      if (open.push(byte === OPEN_LIST ? 1 : null) > MOST_DEPTH) {
        return `is nested more than ${MOST_DEPTH} deep`;
      }
    } else if (byte === COMMA) {
      seen++;
      const before = open.at(-1);
      if (before === items) return `has a list of more than ${items.toLocaleString("en")} items`;
      if (before) open[open.length - 1] = before + 1;
    }
    if (seen > values) return `holds more than ${values.toLocaleString("en")} values`;
  }
  return undefined;
}

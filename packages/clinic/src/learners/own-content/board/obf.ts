// Open Board Format, as apps really write it: ids may be numbers, and anything unused may be null.

import { z } from "zod";
import { invalid } from "../../../base/refusal";
import { describeIssues } from "../../../base/schemas";
import { decodeText } from "../../../files/decode-text";
import { jsonExcess } from "../../../files/json-size";
import { withoutKeyMark } from "./matching";

const MOST_ACROSS = 30;
const LONGEST_LABEL = 200;
/** Over 200 for each button of the largest grid. */
const MOST_VALUES = 200_000;

const id = z.union([z.string(), z.number()]).transform((value) => String(value).trim());
const lenient = <Schema extends z.ZodType>(schema: Schema) => schema.optional().catch(undefined);
const list = <Schema extends z.ZodType>(item: Schema) =>
  z
    .array(item)
    .nullish()
    .transform((items) => items ?? []);

/** Safe to store and to show, whatever it held. */
export const tidy = (text: string) =>
  text
    .slice(0, LONGEST_LABEL)
    .replace(/\p{Surrogate}/gu, "")
    .replace(/[\p{Cc}\s]+/gu, " ")
    .normalize("NFC")
    .trim();
const words = id.transform(tidy).catch("");

const place = z.object({ id: lenient(id), path: lenient(z.string()) });
const image = place.extend({ data: lenient(z.string()), url: lenient(z.string()) });

const button = z.object({
  id,
  label: words,
  vocalization: words,
  image_id: lenient(id),
  background_color: lenient(z.string()),
  hidden: lenient(z.union([z.boolean(), z.stringbool(), z.number().transform(Boolean)])),
  load_board: lenient(place),
  action: words,
  actions: z.array(words).catch([]),
});

/** For each language, what each label or vocalization stands for. */
const strings = z.record(z.string(), z.record(z.string(), words).catch({})).catch({});

const count = lenient(z.coerce.number().int().min(1));

const board = z.object({
  id: lenient(id),
  name: words,
  locale: words,
  // Cboard writes null for an empty tile.
  buttons: list(button.nullable()),
  images: list(image.nullable()),
  strings,
  grid: z.object({ rows: count, columns: count, order: z.array(list(id.nullable())) }),
});

const paths = z.record(z.string(), z.string().catch("")).catch({});
const manifest = z.object({
  root: lenient(id),
  paths: z.object({ boards: paths, images: paths }).catch({ boards: {}, images: {} }),
});

export type ObfImage = z.infer<typeof image>;
export type Manifest = z.infer<typeof manifest>;

function parse<T>(schema: z.ZodType<T>, bytes: Uint8Array, name: string, what: string): T {
  const text = decodeText(bytes)?.text ?? "";
  const excess = jsonExcess(Buffer.from(text), { values: MOST_VALUES });
  if (excess) throw invalid(`${name} is not ${what}: it ${excess}.`);
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    throw invalid(`${name} is not ${what}: it is not JSON, or is cut short. Export it again.`);
  }
  const { data, error } = schema.safeParse(json);
  if (!error) return data;
  throw invalid(`${name} is not ${what}. ${tidy(describeIssues(error).slice(0, 2).join("; "))}.`);
}

export const parseManifest = (bytes: Uint8Array) =>
  parse(manifest, bytes, "manifest.json", "an Open Board Format manifest");

const baseOf = (language: string) => language.replace(/[-_].*/, "").toLowerCase();
const tagOf = (language: string) => language.replace("_", "-").toLowerCase();

/** Looks in the learner's language and then the board's, each in its own region first. */
function translator(obf: z.infer<typeof board>, language = obf.locale) {
  const tables = Object.entries(obf.strings).map(([tag, table]) => ({
    tag,
    words: new Map(Object.entries(table).map(([key, text]) => [tidy(key), text])),
  }));
  const preferred = [language, obf.locale].flatMap((wanted) => [
    ...tables.filter(({ tag }) => tagOf(tag) === tagOf(wanted)),
    ...tables.filter(({ tag }) => baseOf(tag) === baseOf(wanted)),
  ]);
  return (text: string) => {
    // A word can stand as it is, but for a key any language is better than none.
    const among = text === withoutKeyMark(text) ? preferred : [...preferred, ...tables];
    return among.find(({ words }) => words.get(text))?.words.get(text) ?? text;
  };
}

function readButton(one: z.infer<typeof button>, translate: (text: string) => string) {
  const { action, actions, ...rest } = one;
  const [label, vocalization] = [translate(one.label), translate(one.vocalization)];
  const key = [label, vocalization].find((text) => text !== withoutKeyMark(text));
  return {
    ...rest,
    label: withoutKeyMark(label),
    vocalization: withoutKeyMark(vocalization),
    wordingProblem: key && `The board has no text for “${key}”.`,
    /** `action` is only the fallback for apps that cannot do several. */
    actions: (actions.some(Boolean) ? actions : [action]).filter(Boolean),
  };
}

export type ObfButton = ReturnType<typeof readButton>;

/** Gives the grid its full size: neither the declared one nor the order may lose a place. */
export function parseBoard(bytes: Uint8Array, name: string, language?: string) {
  const obf = parse(board, bytes, name, "an Open Board Format board");
  const { order, ...declared } = obf.grid;
  const rows = Math.max(declared.rows ?? 1, order.length);
  const columns = order.reduce((most, row) => Math.max(most, row.length), declared.columns ?? 1);
  if (Math.max(rows, columns) > MOST_ACROSS) {
    throw invalid(`${name} has more than ${MOST_ACROSS} rows or columns.`);
  }
  const translate = translator(obf, language);
  const all = obf.buttons.filter((one) => one !== null).map((one) => readButton(one, translate));
  const buttons = new Map(all.map((one) => [one.id, one]));
  const places = Array.from({ length: rows * columns }, (_, index) => {
    const buttonId = order[Math.floor(index / columns)]?.[index % columns];
    return buttonId ? { buttonId, button: buttons.get(buttonId) } : null;
  });
  // Hundreds of boards may be open at once, so each keeps only what its grid shows.
  const placed = new Set(places.map((place) => place?.button));
  const shown = new Set([...placed].map((one) => one?.image_id));
  const images = obf.images.filter((one) => one !== null).filter(({ id }) => shown.has(id));
  return {
    name: withoutKeyMark(translate(obf.name)),
    locale: obf.locale,
    columns,
    places,
    images: new Map(images.map((one) => [one.id, one])),
    /** The labels of buttons that the grid leaves out, or whose ids another has taken. */
    unplaced: all
      .filter((one) => !placed.has(one) && !one.hidden && one.label)
      .map((one) => one.label),
  };
}

export type ParsedBoard = ReturnType<typeof parseBoard>;

/** Over white, since a key has nothing behind it. Only numbers ever reach a style sheet. */
export function colourOf(css = ""): string | null {
  const hex = /^\s*#([\da-f]{6}|[\da-f]{3})\s*$/i.exec(css)?.[1]?.toLowerCase();
  if (hex) return `#${hex.length === 3 ? hex.replace(/./g, "$&$&") : hex}`;
  const numbers = /^\s*rgba?\(([\d\s.,]{5,60})\)\s*$/i.exec(css)?.[1]?.split(",").map(Number) ?? [];
  if (numbers.length < 3 || numbers.some(Number.isNaN)) return null;
  const alpha = Math.min(numbers[3] ?? 1, 1);
  const channels = numbers
    .slice(0, 3)
    .map((channel) => Math.round(255 - (255 - Math.min(channel, 255)) * alpha));
  return `#${Buffer.from(channels).toString("hex")}`;
}

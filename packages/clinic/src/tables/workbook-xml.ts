import { SaxesParser } from "saxes";
import { Refusal } from "../refusal";
import { detectEncoding } from "./detect-encoding";
import { decodeInChunks } from "./encodings";

export type Attributes = Readonly<Record<string, string | undefined>>;

interface Visitor {
  open?(name: string, attributes: Attributes, parent: string | undefined): void;
  /** With the text that the element ends with. */
  close?(name: string, text: string, parent: string | undefined): void;
  /** Asked now and then, to leave the rest unread. */
  isDone?(): boolean;
}

/** No spreadsheet writes more than these, and the parser would hold all of it. */
const MOST_DEPTH = 64;
const MOST_ATTRIBUTES = 30;
const MOST_BETWEEN_TAGS = 1e6;
/** Excel allows 65,490 cell formats, the most numerous of the things that are listed. */
const MOST_LISTED = 100_000;

export const workbookPast = (limit: number, what: string) =>
  new Refusal("invalid", `The workbook has more than ${limit.toLocaleString("en")} ${what}.`);

export const damagedWorkbook = () =>
  new Refusal("invalid", "The workbook is damaged. Open it in a spreadsheet and save it again.");

const unprefixed = (name: string) => name.slice(name.indexOf(":") + 1);

/** Walks one part of a workbook, letting other requests run between its chunks. */
export async function walkXml(bytes: Uint8Array | undefined, visitor: Visitor): Promise<void> {
  if (!bytes) return;
  const parser = new SaxesParser();
  const open: string[] = [];
  let text = "";
  let sinceTag = 0;
  const addText = (more: string) => {
    text += more;
  };
  parser.on("opentag", ({ name, attributes }) => {
    visitor.open?.(unprefixed(name), attributes, open.at(-1));
    if (open.push(unprefixed(name)) > MOST_DEPTH) throw damagedWorkbook();
    [text, sinceTag] = ["", 0];
  });
  parser.on("text", addText);
  parser.on("cdata", addText);
  parser.on("closetag", () => {
    const name = open.pop() ?? "";
    visitor.close?.(name, text, open.at(-1));
  });
  parser.on("error", () => {
    throw damagedWorkbook();
  });

  for (const chunk of decodeInChunks(bytes, detectEncoding(bytes).encoding)) {
    sinceTag += chunk.length;
    if (sinceTag > MOST_BETWEEN_TAGS) throw damagedWorkbook();
    parser.write(chunk);
    if (visitor.isDone?.()) return;
    await new Promise(setImmediate);
  }
  parser.close();
}

/** The attributes of every element of one name, directly inside another. */
export async function elementsOf(bytes: Uint8Array | undefined, within: string, wanted: string) {
  const found: Attributes[] = [];
  const tooMany = () => workbookPast(MOST_LISTED, "styles, names or parts");
  let elements = 0;
  await walkXml(bytes, {
    open(name, attributes, parent) {
      if (++elements > 5 * MOST_LISTED) throw tooMany();
      if (name !== wanted || parent !== within) return;
      if (Object.keys(attributes).length > MOST_ATTRIBUTES) throw damagedWorkbook();
      if (found.push(attributes) > MOST_LISTED) throw tooMany();
    },
  });
  return found;
}

import { SaxesParser } from "saxes";
import { Refusal } from "../refusal";
import { detectEncoding } from "./detect-encoding";
import { decode } from "./encodings";

export type Attributes = Readonly<Record<string, string | undefined>>;

interface Visitor {
  open?(name: string, attributes: Attributes, parent: string | undefined): void;
  /** With the text that the element ends with. */
  close?(name: string, text: string, parent: string | undefined): void;
  /** Asked now and then, to leave the rest unread. */
  isDone?(): boolean;
}

const CHUNK = 1 << 18;

export const damagedWorkbook = () =>
  new Refusal("invalid", "The workbook is damaged. Open it in a spreadsheet and save it again.");

const unprefixed = (name: string) => name.slice(name.indexOf(":") + 1);

/** Walks one part of a workbook, letting other requests run between its chunks. */
export async function walkXml(bytes: Uint8Array | undefined, visitor: Visitor): Promise<void> {
  if (!bytes) return;
  const parser = new SaxesParser();
  const open: string[] = [];
  let text = "";
  const addText = (more: string) => {
    text += more;
  };
  parser.on("opentag", ({ name, attributes }) => {
    visitor.open?.(unprefixed(name), attributes, open.at(-1));
    open.push(unprefixed(name));
    text = "";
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

  const xml = decode(bytes, detectEncoding(bytes).encoding);
  for (let at = 0; at < xml.length; at += CHUNK) {
    parser.write(xml.slice(at, at + CHUNK));
    if (visitor.isDone?.()) return;
    await new Promise(setImmediate);
  }
  parser.close();
}

/** The attributes of every element of one name, directly inside another. */
export async function elementsOf(bytes: Uint8Array | undefined, within: string, wanted: string) {
  const found: Attributes[] = [];
  await walkXml(bytes, {
    open(name, attributes, parent) {
      if (name === wanted && parent === within) found.push(attributes);
    },
  });
  return found;
}

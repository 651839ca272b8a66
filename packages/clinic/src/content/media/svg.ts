import { isUtf8 } from "node:buffer";
import { SaxesParser, type SaxesTagNS } from "saxes";
import { holdsOnlyPixels } from "./picture-formats";

/** The bytes of a `data:` address. */
export function bytesOfDataUri(dataUri: string): Uint8Array {
  const comma = dataUri.indexOf(",");
  const body = dataUri.slice(comma + 1);
  const isBase64 = comma < 0 || /;\s*base64\s*$/i.test(dataUri.slice(0, comma));
  if (isBase64 && !body.includes("%")) return Buffer.from(body, "base64");
  const octets = Buffer.from(body)
    .toString("latin1")
    .replace(/%([\da-f]{2})/gi, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)));
  return Buffer.from(octets, isBase64 ? "base64" : "latin1");
}

/** The files that an SVG drawing carries in its links. Judging its XML is left to the renderer. */
export function filesWithin(svg: Uint8Array): Uint8Array[] {
  const files: Uint8Array[] = [];
  const parser = new SaxesParser();
  parser.on("error", () => {});
  parser.on("attribute", ({ name, value }) => {
    if (!/(^|:)href$/.test(name)) return;
    const address = value.replace(/[\t\n\r]/g, "").trim();
    if (/^data:/i.test(address)) files.push(bytesOfDataUri(address));
  });
  parser.write(new TextDecoder().decode(svg)).close();
  return files;
}

const SVG = "http://www.w3.org/2000/svg";
const HTML_OR_MATHML = /^http:\/\/www\.w3\.org\/(1999\/xhtml|1998\/Math\/MathML)$/;
const ACTIVE = /^(script|handler|listener|foreignObject|iframe|embed|object|audio|video)$/i;
const ADDRESS = /^(href|src|base)$/i;
const EMBEDDED = /^data:image\/(?:png|jpe?g|webp);base64,/;

/** An escape could spell any of the others. */
const OUTSIDE_CSS = /url\((?!\s*['"]?#)|@import|image(-set)?\(|src\(|\\/i;

const SCRIPT = "holds script or embedded pages";
const OUTSIDE = "refers to something outside itself";

function addressFault(address: string): string | undefined {
  if (address.trim().startsWith("#")) return undefined;
  if (!EMBEDDED.test(address)) return OUTSIDE;
  const picture = Buffer.from(address.replace(EMBEDDED, ""), "base64");
  return holdsOnlyPixels(picture) ? undefined : "holds a photograph with its camera details";
}

function elementFault({ local, uri, attributes }: SaxesTagNS): string | undefined {
  if (ACTIVE.test(local) || HTML_OR_MATHML.test(uri)) return SCRIPT;
  const all = Object.values(attributes);
  if ([local, ...all.map((one) => one.local)].some((name) => /^gps/i.test(name))) {
    return "holds a location";
  }
  return all
    .map(({ local: name, prefix, value }) => {
      if (ADDRESS.test(name)) return addressFault(value);
      // With a prefix, it is a drawing program's own note, which no browser acts on.
      if (prefix) return undefined;
      if (/^on/i.test(name)) return SCRIPT;
      if (name === "attributeName" && /^\s*on|href|src/i.test(value)) return SCRIPT;
      return OUTSIDE_CSS.test(value) ? OUTSIDE : undefined;
    })
    .find(Boolean);
}

/** Why an SVG from outside cannot be kept as it is, if it cannot. */
export function svgFault(bytes: Uint8Array): string | undefined {
  if (!isUtf8(bytes)) return "is not UTF-8";
  const parser = new SaxesParser({ xmlns: true });
  let fault: string | undefined;
  let isRoot = true;
  /** The text of the style sheet that is open. */
  let style: string | null = null;
  const found = (one: string | undefined | false) => {
    fault ||= one || undefined;
  };
  const addText = (text: string) => {
    if (style !== null) style += text;
  };

  parser.on("xmldecl", ({ encoding = "utf-8" }) =>
    found(!/^(utf-8|us-ascii|iso-8859-1)$/i.test(encoding) && "is not UTF-8"),
  );
  parser.on("doctype", (doctype) => found(doctype.includes("[") && "declares entities of its own"));
  parser.on("processinginstruction", ({ target }) => found(target !== "xpacket" && OUTSIDE));
  parser.on("opentag", (tag) => {
    found(isRoot && (tag.local !== "svg" || tag.uri !== SVG) && "is not an SVG drawing");
    found(elementFault(tag) ?? (style !== null && "has elements inside a style sheet"));
    isRoot = false;
    if (tag.local === "style") style = "";
  });
  parser.on("text", addText);
  parser.on("cdata", addText);
  parser.on("closetag", () => {
    found(style !== null && OUTSIDE_CSS.test(style) && OUTSIDE);
    style = null;
  });
  try {
    parser.write(new TextDecoder().decode(bytes)).close();
  } catch {
    found("is damaged, or is not an SVG drawing");
  }
  return fault;
}

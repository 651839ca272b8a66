import { posix } from "node:path";
import { invalid, isRefusal } from "../../../base/refusal";
import { PICTURE_LIMITS } from "../../../content/media/inputs";
import { bytesOfDataUri } from "../../../content/media/svg";
import {
  asHeavyStep,
  type ByteSource,
  chunksOf,
  type ScratchFile,
} from "../../../files/heavy-work";
import { type Archive, isZip, openZip, requireUndamaged } from "../../../files/read-zip";
import {
  type Manifest,
  type ObfButton,
  type ObfImage,
  type ParsedBoard,
  parseBoard,
  parseManifest,
  tidy,
} from "./obf";

// A board may carry hundreds of megabytes of pictures and sounds inside its JSON, and parsing would
// hold all of them several times over. So they are moved to disk as the text goes by.

/** Up to the opening quote of a value that is longer than any label. */
const OPENING = /"(?:data|url)"\s{0,20}:\s{0,20}"(?=[^"]{256})/;
/** Kept back from each chunk, since an opening may begin in it. */
const LONGEST_OPENING = 320;
const STRING_BODY = /^(?:[^"\\]+|\\.)*/s;
const PLACE = /^on disk (\d+) (\d+)$/;
/** Base64 adds a third, and escapes a little more. */
const LONGEST_VALUE = PICTURE_LIMITS.bytes * 1.4;

/** The JSON with each long value replaced by its place on disk. Null once the rest passes `most`. */
export async function withoutInlineFiles(
  chunks: AsyncIterable<Uint8Array>,
  disk: ScratchFile,
  most: number,
): Promise<Uint8Array | null> {
  const kept: Buffer[] = [];
  let size = 0;
  /** One character for each byte. */
  let unread = "";
  /** On disk, of the value that is being moved. */
  let start: number | null = null;

  function take(length: number): Buffer {
    const bytes = Buffer.from(unread.slice(0, length), "latin1");
    unread = unread.slice(length);
    return bytes;
  }
  function keep(bytes: Buffer): void {
    kept.push(bytes);
    size += bytes.length;
  }

  for await (const chunk of chunks) {
    unread += Buffer.from(chunk.buffer, chunk.byteOffset, chunk.length).toString("latin1");
    for (;;) {
      if (start === null) {
        const found = OPENING.exec(unread);
        const end = found ? found.index + found[0].length : unread.length - LONGEST_OPENING;
        keep(take(Math.max(0, end)));
        if (!found) break;
        start = disk.length;
      }
      await disk.append(take(STRING_BODY.exec(unread)?.[0].length ?? 0));
      if (!unread.startsWith('"')) break;
      keep(Buffer.from(`on disk ${start} ${disk.length}`));
      start = null;
    }
    if (size > most) return null;
  }
  return Buffer.concat([...kept, take(unread.length)]);
}

/** A value as the board wrote it. Null if it is too long to be a picture. */
export async function inlineValue(value: string, disk: ScratchFile): Promise<string | null> {
  const [, start, end] = PLACE.exec(value)?.map(Number) ?? [];
  if (start === undefined || end === undefined) return value;
  if (end - start > LONGEST_VALUE) return null;
  const text = new TextDecoder().decode(await disk.subarray(start, end));
  try {
    return text.includes("\\") ? JSON.parse(`"${text}"`) : text;
  } catch {
    return "";
  }
}

const MOST_PAGES = 500;
/** Of one board's JSON, apart from the pictures and sounds inside it. */
const MOST_TEXT_BYTES = 20e6;
const LONE_BOARD = "This file";
const NO_MANIFEST: Manifest = { paths: { boards: {}, images: {} } };

const isBoard = (path: string) => /\.obf$/i.test(path);

/** The files of an .obz, from the folder that holds its manifest. */
async function unpack(upload: ByteSource) {
  const archive = await openZip(upload);
  await requireUndamaged(archive);
  const names = [...archive.keys()].sort((a, b) => a.length - b.length);
  const manifestPath = names.find((name) => /(^|\/)manifest\.json$/i.test(name));
  const manifest = archive.get(manifestPath ?? "");
  if (manifestPath && manifest) {
    const folder = manifestPath.slice(0, -"manifest.json".length);
    const inside = [...archive].filter(([name]) => name.startsWith(folder));
    const files = new Map(inside.map(([name, file]) => [name.slice(folder.length), file]));
    return { files, manifest: parseManifest(await manifest.read(MOST_TEXT_BYTES)) };
  }
  if (names.filter(isBoard).length === 1) return { files: archive, manifest: NO_MANIFEST };
  throw invalid("The archive has no manifest.json to say which board comes first.");
}

const entry = (paths: Record<string, string>, id = "") =>
  Object.hasOwn(paths, id) ? paths[id] : undefined;

/** Everything is looked for in the upload itself. No address that it names is ever fetched. */
export async function openBoardSet(upload: ByteSource, disk: ScratchFile, language?: string) {
  const isSet = isZip(await upload.subarray(0, 4));
  const { files, manifest }: { files: Archive; manifest: Manifest } = isSet
    ? await unpack(upload)
    : { files: new Map(), manifest: NO_MANIFEST };
  const folded = new Map([...files.keys()].map((name) => [name.toLowerCase(), name]));

  function locate(...paths: (string | undefined)[]): string | undefined {
    const names = paths.map((path = "") =>
      posix.normalize(path.normalize("NFC").replaceAll("\\", "/")).replace(/^\//, ""),
    );
    return names
      .map((name) => (files.has(name) ? name : folded.get(name.toLowerCase())))
      .find(Boolean);
  }

  const read = (path: string) =>
    asHeavyStep(async () => {
      const chunks = files.get(path)?.chunks() ?? chunksOf(upload);
      const json = await withoutInlineFiles(chunks, disk, MOST_TEXT_BYTES);
      if (json) return parseBoard(json, path, language);
      const most = `${MOST_TEXT_BYTES / 1e6} MB`;
      throw invalid(`${tidy(path)} holds more than ${most}, apart from pictures.`);
    });

  const { root: named, paths } = manifest;
  const inSet = [...Object.values(paths.boards), ...[...files.keys()].filter(isBoard)];

  /** AsTeRICS Grid names none unless a home grid was chosen, and opens on the first itself. */
  function findRoot(): string {
    const root = named ? locate(named, entry(paths.boards, named)) : locate(...inSet);
    if (root) return root;
    const which = named ? `The first board, ${tidy(named)}, is not` : "There is no board";
    throw invalid(`${which} in the archive.`);
  }

  const root = isSet ? findRoot() : LONE_BOARD;
  /** It grows as links are followed, so it only ever holds boards that can be reached. */
  const boards: ParsedBoard[] = [await read(root)];
  const opened = new Map<string, number | string>([[root, 0]]);

  return {
    boards,
    /** The files of the boards that no link has led to. */
    unreached: () =>
      [...new Set(inSet.flatMap((path) => locate(path) ?? []))].filter((path) => !opened.has(path)),
    /** The index of the board that a link opens, or why it opens none. */
    async follow(link: NonNullable<ObfButton["load_board"]>): Promise<number | string> {
      const path = locate(link.path, entry(paths.boards, link.id));
      if (!path) return "The board that it opens is not in the file.";
      if (!opened.has(path)) {
        if (boards.length === MOST_PAGES)
          throw invalid(`A set can link at most ${MOST_PAGES} boards.`);
        try {
          opened.set(path, boards.push(await read(path)) - 1);
        } catch (error) {
          if (!isRefusal(error) || error.code !== "invalid") throw error;
          opened.set(path, error.message);
        }
      }
      return opened.get(path) ?? 0;
    },
    /** A picture's bytes, or why there are none. */
    async bytesOf(imageId: string, image: ObfImage | undefined): Promise<Uint8Array | string> {
      const inline = await inlineValue(image?.data || image?.url || "", disk);
      if (inline === null) return `Its picture is larger than ${PICTURE_LIMITS.bytes / 1e6} MB.`;
      if (image?.data || inline.startsWith("data:")) return bytesOfDataUri(inline);
      const file = files.get(locate(image?.path, entry(paths.images, imageId)) ?? "");
      if (file) return file.read(PICTURE_LIMITS.bytes + 1);
      return image?.url
        ? "Its picture is only a web address, and Playpath fetches none."
        : "Its picture is not in the file.";
    },
  };
}

export type BoardSet = Awaited<ReturnType<typeof openBoardSet>>;

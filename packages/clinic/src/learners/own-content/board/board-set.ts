import { posix } from "node:path";
import { isRefusal, Refusal } from "../../../base/refusal";
import { PICTURE_LIMITS } from "../../../content/media/inputs";
import { bytesOfDataUri } from "../../../content/media/svg";
import type { ScratchFile } from "../../../files/bytes";
import { type ByteSource, chunksOf } from "../../../files/bytes";
import { asHeavyStep } from "../../../files/heavy-work";
import { type Archive, isZip, openZip, requireUndamaged } from "../../../files/read-zip";
import { inlineValue, withoutInlineFiles } from "./inline-files";
import {
  type Manifest,
  type ObfButton,
  type ObfImage,
  type ParsedBoard,
  parseBoard,
  parseManifest,
  tidy,
} from "./obf";

export const MOST_PAGES = 500;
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
  throw new Refusal("invalid", "The archive has no manifest.json to say which board comes first.");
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
      throw new Refusal("invalid", `${tidy(path)} holds more than ${most}, apart from pictures.`);
    });

  const { root: named, paths } = manifest;
  const inSet = [...Object.values(paths.boards), ...[...files.keys()].filter(isBoard)];

  /** AsTeRICS Grid names none unless a home grid was chosen, and opens on the first itself. */
  function findRoot(): string {
    const root = named ? locate(named, entry(paths.boards, named)) : locate(...inSet);
    if (root) return root;
    const which = named ? `The first board, ${tidy(named)}, is not` : "There is no board";
    throw new Refusal("invalid", `${which} in the archive.`);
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
        if (boards.length === MOST_PAGES) {
          throw new Refusal("invalid", `A set can link at most ${MOST_PAGES} boards.`);
        }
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

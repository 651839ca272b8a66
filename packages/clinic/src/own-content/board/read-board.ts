import { createHash } from "node:crypto";
import { ARCHIVE_LIMITS } from "../../archives/inputs";
import { preparePicture } from "../../content/media/picture";
import type { MediaFile } from "../../content/media/stored-file";
import { isRefusal, Refusal } from "../../refusal";
import { openBoardSet } from "./board-set";
import { colourOf, type ParsedBoard, tidy } from "./obf";
import type { BoardButton, BoardPage } from "./page";

/** Prepares each picture once, however many buttons show it. Gives it, or what is wrong with it. */
function darkroom() {
  const prepared = new Map<string, MediaFile | string>();
  return {
    pictures: () => [...prepared.values()].filter((one) => typeof one !== "string"),
    async develop(bytes: Uint8Array): Promise<MediaFile | string> {
      const digest = createHash("sha256").update(bytes).digest("hex");
      const known = prepared.get(digest);
      if (known) return known;
      if (prepared.size === ARCHIVE_LIMITS.entries) {
        throw new Refusal("invalid", "A set of boards can hold at most 5,000 pictures.");
      }
      const picture = await preparePicture(bytes, "symbol", { crop: "whole" }).catch((error) => {
        if (!isRefusal(error)) throw error;
        return `Its picture could not be used. ${error.message.split(". ")[0]?.replace(/\.$/, "")}.`;
      });
      prepared.set(digest, picture);
      return picture;
    },
  };
}

/** Reads an .obf or .obz. Only a first board that cannot be read, or a limit, refuses all of it. */
export async function readBoardFile(upload: Uint8Array) {
  const set = await openBoardSet(upload);
  const { develop, pictures } = darkroom();

  async function pageOf({
    name,
    locale,
    columns,
    places,
    images,
  }: ParsedBoard): Promise<BoardPage> {
    const cells: (BoardButton | null)[] = [];
    const problems: string[] = [];
    for (const [index, place] of places.entries()) {
      const where = `Row ${Math.floor(index / columns) + 1}, column ${(index % columns) + 1}`;
      const button = place?.button;
      if (place && !button) problems.push(`${where}: There is no button ${tidy(place.buttonId)}.`);
      if (!button || button.hidden) {
        cells.push(null);
        continue;
      }
      const { image_id: imageId, load_board: link } = button;
      const label = button.label || button.vocalization;
      const bytes = imageId ? set.bytesOf(imageId, images.get(imageId)) : null;
      const picture = bytes instanceof Uint8Array ? await develop(bytes) : bytes;
      const opens = link ? set.follow(link) : null;
      for (const problem of [picture, opens].filter((one) => typeof one === "string")) {
        problems.push(`${where}${label && `, “${label}”`}: ${problem}`);
      }
      cells.push({
        label,
        speech: button.vocalization || label,
        picture: typeof picture === "string" ? null : (picture?.sha256 ?? null),
        colour: colourOf(button.background_color),
        opens: typeof opens === "string" ? null : opens,
        meaning: "by_label",
      });
    }
    return { name, language: locale || null, columns, cells, problems };
  }

  const pages: BoardPage[] = [];
  for (const board of set.boards) pages.push(await pageOf(board));
  if (pages[0]?.cells.every((cell) => cell === null)) {
    throw new Refusal("invalid", "The first board has no buttons in its grid.");
  }
  return { pages, pictures: pictures() };
}

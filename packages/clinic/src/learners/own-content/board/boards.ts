import { backendOf, type StaffActor } from "../../../auth/actor";
import { changeRecord, readRecord, requireLearner } from "../../../auth/learner-scope";
import { conflict, invalid, isRefusal, notFound, refuseStale } from "../../../base/refusal";
import { asJson, sha256Of } from "../../../base/rows";
import type { MediaFile } from "../../../content/media/media-file";
import { preparePicture } from "../../../content/media/picture";
import { currentReleases } from "../../../content/releases";
import { asHeavyStep, type ByteSource, withScratchFile } from "../../../files/heavy-work";
import { ARCHIVE_LIMITS } from "../../../files/inputs";
import type { ButtonMeaningInput } from "../../inputs";
import { type BoardSet, openBoardSet } from "./board-set";
import { type BoardButton, type BoardPage, matchButtons, routesIn, storedPages } from "./matching";
import { colourOf, type ObfButton, type ParsedBoard, tidy } from "./obf";

const HOME = ":home";
const NAMES_LISTED = 5;

/** Prepares each picture once, however many buttons show it. Gives it, or what is wrong with it. */
function picturePreparer() {
  const prepared = new Map<string, MediaFile | string>();
  return {
    pictures: () => [...prepared.values()].filter((one) => typeof one !== "string"),
    async prepare(bytes: Uint8Array | string): Promise<MediaFile | string> {
      if (typeof bytes === "string") return bytes;
      const digest = sha256Of(bytes);
      const known = prepared.get(digest);
      if (known) return known;
      if (prepared.size === ARCHIVE_LIMITS.entries) {
        throw invalid("A set of boards can hold at most 5,000 pictures.");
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

const listed = (names: readonly string[]) =>
  names.slice(0, NAMES_LISTED).join(", ") +
  (names.length > NAMES_LISTED ? ` and ${names.length - NAMES_LISTED} more` : "");

/** A game has no sentence to spell, clear or speak, so going home is the one action that works. */
function actionProblem({ actions }: ObfButton): string | null {
  const idle = actions.filter((action) => action !== HOME);
  if (idle.length === 0) return null;
  return `Games have no use for ${listed(idle.map((action) => `“${action}”`))}. The button keeps its place, and is never an answer.`;
}

async function readSet(set: BoardSet) {
  const { prepare, pictures } = picturePreparer();

  async function pageOf(board: ParsedBoard): Promise<BoardPage> {
    const { name, locale, columns, places, images, unplaced } = board;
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
      const { image_id: imageId, load_board: link, actions } = button;
      const label = button.label || button.vocalization;
      const isControl = actions.length > 0;
      const picture = imageId
        ? await asHeavyStep(async () => prepare(await set.bytesOf(imageId, images.get(imageId))))
        : null;
      const home = actions.includes(HOME) ? 0 : null;
      const opens = link ? await set.follow(link) : home;
      for (const problem of [picture, opens, actionProblem(button), button.wordingProblem]) {
        if (typeof problem !== "string") continue;
        problems.push(`${where}${label && `, “${label}”`}: ${problem}`);
      }
      cells.push({
        label,
        speech: isControl ? "" : button.vocalization || label,
        picture: typeof picture === "string" ? null : (picture?.sha256 ?? null),
        colour: colourOf(button.background_color),
        opens: typeof opens === "string" ? home : opens,
        isControl,
        meaning: "by_label",
      });
    }
    if (unplaced.length > 0) {
      problems.push(`The grid has no place for ${listed(unplaced.map((one) => `“${one}”`))}.`);
    }
    return { name, language: locale || null, columns, cells, problems };
  }

  const pages: BoardPage[] = [];
  for (const board of set.boards) pages.push(await pageOf(board));
  const [first, ...linked] = pages;
  if (!first?.cells.some(Boolean)) throw invalid("The first board has no buttons in its grid.");
  const unreached = set.unreached().map(tidy);
  const problems = first.problems.concat(
    unreached.length > 0 ? `No link from the first board leads to ${listed(unreached)}.` : [],
  );
  return { pages: [{ ...first, problems }, ...linked], pictures: pictures() };
}

/**
 * Reads an .obf or .obz, in the learner's language if it has strings for that. Only a first board
 * that cannot be read, damage to the archive or a limit refuses all of it.
 */
export const readBoardFile = (upload: ByteSource, language?: string) =>
  withScratchFile(async (disk) => readSet(await openBoardSet(upload, disk, language)));

const PICTURES_AT_ONCE = 25;

/** Takes the place of any board that the learner had. */
export async function importOwnBoard(actor: StaffActor, learnerId: string, upload: ByteSource) {
  const { language } = await requireLearner(backendOf(actor).db, actor, { learnerId });
  const { pages, pictures } = await readBoardFile(upload, language);
  return changeRecord(actor, { learnerId }, "board.imported", async (tx) => {
    await tx.ownBoard.deleteMany({ where: { learnerId } });
    await tx.ownBoard.createMany({
      data: { learnerId, pages: asJson(pages), importedAt: backendOf(actor).now() },
    });
    for (let start = 0; start < pictures.length; start += PICTURES_AT_ONCE) {
      const some = pictures.slice(start, start + PICTURES_AT_ONCE);
      const data = some.map((picture) => ({ ...picture, learnerId }));
      await tx.boardPicture.createMany({ data, skipDuplicates: true });
    }
    return { pages: pages.length, problems: pages.flatMap(({ problems }) => problems) };
  });
}

export const readOwnBoard = (actor: StaffActor, learnerId: string) =>
  readRecord(actor, { learnerId }, "board.read", async (tx, learner) => {
    const stored = await tx.ownBoard.findUnique({ where: { learnerId } });
    if (!stored) return null;
    const { all } = await currentReleases(tx, actor);
    const pages = matchButtons(storedPages(stored.pages), all, learner);
    return {
      importedAt: stored.importedAt.toISOString(),
      pages,
      /** Importing it again would tell its controls from its words. */
      lacksActions: pages.some(({ cells }) =>
        cells.some((one) => one && one.isControl === undefined),
      ),
      /** Those that the learner can reach a button for. */
      concepts: [...routesIn(pages).keys()],
    };
  });

export function setButtonMeaning(actor: StaffActor, input: ButtonMeaningInput) {
  const { learnerId, importedAt, page, cell, meaning } = input;
  return changeRecord(actor, { learnerId }, "board.matched", async (tx) => {
    const stored = await tx.ownBoard.findUnique({ where: { learnerId } });
    if (stored?.importedAt.toISOString() !== importedAt) {
      throw conflict("The board has been replaced or removed. Reload the page.");
    }
    const pages = storedPages(stored.pages);
    const onPage = pages[page];
    const button = onPage?.cells[cell];
    if (!button) throw notFound("Button");
    refuseStale(input.from, button.meaning, "This button was");
    if (meaning.startsWith("concept:")) {
      const { find } = await currentReleases(tx, actor);
      if (!find("concept", meaning.slice("concept:".length))) throw notFound("Concept");
      if (button.opens !== null) {
        throw invalid("A button that opens another board cannot be an answer.");
      }
      if (button.isControl) {
        throw invalid("A button with an action, such as Clear, cannot be an answer.");
      }
    }
    const cells = onPage.cells.with(cell, { ...button, meaning });
    const data = { pages: asJson(pages.with(page, { ...onPage, cells })) };
    await tx.ownBoard.update({ where: { learnerId }, data, select: { learnerId: true } });
  });
}

export const removeOwnBoard = (actor: StaffActor, learnerId: string) =>
  changeRecord(actor, { learnerId }, "board.removed", async (tx) => {
    await tx.ownBoard.deleteMany({ where: { learnerId } });
  });

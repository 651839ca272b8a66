import { backendOf, type StaffActor } from "../../../auth/actor";
import { changeRecord, readRecord } from "../../../auth/learner-scope";
import { notFound, refuseStale, conflict, invalid } from "../../../base/refusal";
import { asJson } from "../../../base/rows";
import { currentReleases } from "../../../content/releases";
import type { ByteSource } from "../../../files/heavy-work";
import type { ButtonMeaningInput } from "../inputs";
import { requireOwnLearner } from "../photos";
import { matchButtons, routesIn, storedPages } from "./matching";
import { readBoardFile } from "./read-board";

const PICTURES_AT_ONCE = 25;

/** Takes the place of any board that the learner had. */
export async function importOwnBoard(actor: StaffActor, learnerId: string, upload: ByteSource) {
  const { language } = await requireOwnLearner(actor, learnerId);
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

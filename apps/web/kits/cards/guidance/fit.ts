import { useAccessProfile } from "@/shared/access/profile";
import { type Page, type Size, TARGET_PX } from "@/shared/fit/page";
import type { BoardAppearance } from "../board/props";
import { layOut } from "../board/stage/layout";

/** The least that a card's shorter side may be. Gaze needs the whole target. */
const LEAST_CARD_PX = 40;

/** The cards of the top rung, and of a group's usual table. */
export const FULL_TABLE = 12;

const cardSizeOn = ({ largeCards }: Pick<Page, "largeCards">) => (largeCards ? "large" : "medium");

export function shorterSide(
  { width, height }: Size,
  cards: number,
  given: number,
  page: Page,
): number {
  const space = { width, height, cardSize: cardSizeOn(page), rightToLeft: false } as const;
  const { slots } = layOut(space, cards, given);
  return Math.min(...slots.flatMap((slot) => [slot.width, slot.height]));
}

export const tableHolds = (table: Size, cards: number, given: number, page: Page) =>
  shorterSide(table, cards, given, page) + 0.01 >=
  (page.method === "dwell" ? TARGET_PX : LEAST_CARD_PX);

/** The height of the instruction, with its pictured rule beside it or else under it. */
export function instructionHeight({ width, height, tight, method, scale }: Page): number {
  // Larger text, and a second line, have only what the table can spare.
  const spare = Math.max(0, height - (method === "dwell" ? 440 : tight ? 260 : 360));
  const [line, rule, across] = tight ? [38, 26, 480] : [52, 44, 736];
  const more = (line / 2) * (scale - 1) + (width < across * scale ? rule : 0);
  return line + Math.min(more, Math.floor(spare / 2));
}

/** The prescribed look of the cards, with what the learner's access profile says of them. */
export function useCardsAsNeeded(prescribed?: Partial<BoardAppearance>): Partial<BoardAppearance> {
  const { highContrast, largeCards, reducedMotion } = useAccessProfile();
  return { ...prescribed, highContrast, reducedMotion, cardSize: cardSizeOn({ largeCards }) };
}

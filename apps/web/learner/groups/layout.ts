import { instructionHeight, tableHolds } from "@/kits/cards/guidance/fit";
import { type Box, cut } from "@/shared/fit/boxes";
import { layOutFrame, withinMargins } from "@/shared/fit/frame-layout";
import type { Page } from "@/shared/fit/page";

const DISTRESS_PX = 44;

function around(page: Page, stop: Box) {
  const { width, height, tight, gap, scale } = page;
  const whole = withinMargins(page);
  if (tight && width > height) {
    const [side, rest] = cut(whole, "end", stop.width, gap);
    const [strip, stage] = cut(rest, "top", 32, 4);
    const [distress, company] = cut(
      cut(side, "bottom", stop.height, gap)[1],
      "top",
      DISTRESS_PX,
      4,
    );
    return { company, distress, strip, stage };
  }
  const [row, rest] = cut(whole, "bottom", stop.height, gap);
  const [top, stage] = cut(rest, "top", width < 736 ? 68 : 40 + 16 * scale, 4);
  // The sign that a clinician is watching lies over the corner.
  const [corner, company] = cut(cut(top, "start", 24, 0)[1], "end", DISTRESS_PX, 4);
  const [distress] = cut(corner, "top", DISTRESS_PX, 0);
  return { company, distress, strip: cut(row, "end", stop.width, gap)[1], stage };
}

/** Stop is where the other games have it. */
export function layOutRoom(page: Page) {
  const { stop } = layOutFrame(page, false);
  const { company, distress, strip, stage } = around(page, stop);
  const [instruction, table] = cut(stage, "top", instructionHeight({ ...page, ...stage }), 4);
  return { company, distress, stage, instruction, table, strip, stop };
}

export type RoomLayout = ReturnType<typeof layOutRoom>;

export const roomHolds = (page: Page, cards: number) =>
  tableHolds(layOutRoom(page).table, cards, 0, page);

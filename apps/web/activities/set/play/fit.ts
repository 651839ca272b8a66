import type { SetView } from "@playpath/game-core/set";
import { FULL_TABLE, instructionHeight, shorterSide, tableHolds } from "@/kits/cards/guidance/fit";
import type { Stage } from "@/shared/fit/frame-layout";
import { type Box, cut, TARGET_PX } from "@/shared/fit/page";

/** A round with no opponent, points or limit has no scores or time to show. */
export const isScored = ({ opponent, penalty }: SetView) =>
  opponent !== null || penalty === "point";

/** Every part keeps its place from one board to the next, whether or not it is in use. */
export function layOutStage(view: SetView, stage: Stage) {
  const { width, height, tight, gap, scale, target, panelOpen } = stage;
  const whole: Box = { start: 0, top: 0, width, height };
  // On a phone the cards come first, and an open panel has the hint.
  const hasHint = view.hasHints && !(panelOpen && (tight || width < 480));
  const hasScores = isScored(view) || view.timeLimitMs !== null;
  const hintWidth = tight ? Math.max(target, 64) : TARGET_PX + 32 * (scale - 1);
  const apart = tight ? 4 : 12;

  function beside() {
    const [instruction, rest] = cut(whole, "top", instructionHeight(stage), apart);
    if (!hasHint && !hasScores) return { instruction, table: rest, hint: null, scores: null };
    const [side, table] = cut(rest, "end", hintWidth + (hasScores ? 16 : 0), gap);
    const [hint, scores] = hasHint ? cut(side, "bottom", target, apart) : [null, side];
    return { instruction, table, hint, scores: hasScores ? scores : null };
  }

  function above() {
    const top = Math.max(instructionHeight(stage), hasHint ? target : 0);
    const [row, rest] = cut(whole, "top", top, apart);
    const [hint, instruction] = hasHint ? cut(row, "end", hintWidth, gap) : [null, row];
    const [scores, table] = hasScores ? cut(rest, "top", tight ? 28 : 44, apart) : [null, rest];
    return { instruction, table, hint, scores };
  }

  // The hint and the scores go wherever they leave a full table's cards larger.
  const worth = ({ table }: { table: Box }) => shorterSide(table, FULL_TABLE, 0, stage);
  return width > height && worth(beside()) >= worth(above()) ? beside() : above();
}

export function fits(view: SetView, stage: Stage): boolean {
  const { puzzle } = view;
  if (!puzzle) return true;
  const { table } = layOutStage(view, stage);
  return tableHolds(table, puzzle.cards.length, puzzle.given.length, stage);
}

import type { Size } from "./boxes";
import { type Fits, stageOf } from "./frame-layout";
import { type Needs, type Page, pageIn } from "./page";

/** What would bring every choice into view. */
export type Remedy = "close_panel" | "turn" | "larger_screen";

/** About what a phone's browser keeps of the screen's height. */
const BARS_PX = { upright: 130, sideways: 80 };

const turned = ({ width, height }: Size): Size =>
  width > height
    ? { width: height + BARS_PX.sideways, height: width - BARS_PX.upright }
    : { width: height + BARS_PX.upright, height: width - BARS_PX.sideways };

/** Null if the page holds them already. */
export function pageRemedy(
  holds: (page: Page) => boolean,
  viewport: Size,
  needs: Needs,
): Remedy | null {
  if (holds(pageIn(viewport, needs))) return null;
  return holds(pageIn(turned(viewport), needs)) ? "turn" : "larger_screen";
}

/** The same for a game in the frame. A supporter who enters the answers cannot close the panel. */
export function stageRemedy(
  fits: Fits,
  viewport: Size,
  needs: Needs,
  panelOpen: boolean,
): Remedy | null {
  const remedy = pageRemedy((page) => fits(stageOf(page, panelOpen)), viewport, needs);
  const mayClose = remedy && panelOpen && needs.method !== "supporter";
  return mayClose && fits(stageOf(pageIn(viewport, needs), false)) ? "close_panel" : remedy;
}

import {
  type Box,
  clamp,
  cut,
  type Needs,
  type Page,
  pageIn,
  type Size,
  share,
  span,
  TARGET_PX,
} from "./page";

/** The part of a page that is left for a trial. */
export interface Stage extends Page {
  readonly panelOpen: boolean;
}

/** Whether all that can be chosen is whole on this stage, and large enough to use. */
export type Fits = (stage: Stage) => boolean;

interface Surround {
  readonly replay: Box;
  readonly settings: Box;
  readonly pause: Box;
  readonly stop: Box;
  readonly progress: Box;
  /** Where room is short, this lies over the progress dots. */
  readonly strip: Box;
  readonly body: Box;
}

const DOTS_PX = 40;
/** The least in which the panel shows every response that a supporter can enter. */
const PANEL = { width: 216, height: 148 };
/** The least width in which feedback stands between the controls. */
const STRIP_PX = 400;

/** The four controls in one row, with whatever is left over between the two pairs. */
function inRow(row: Box, width: number, gap: number) {
  const [replay, afterReplay] = cut(row, "start", width, gap);
  const [settings, afterSettings] = cut(afterReplay, "start", width, gap);
  const [stop, beforeStop] = cut(afterSettings, "end", width, gap);
  const [pause, between] = cut(beforeStop, "end", width, gap);
  return { replay, settings, pause, stop, between };
}

const halves = (column: Box, gap: number) => cut(column, "top", share(column.height, 2, gap), gap);

const controlWidth = ({ scale }: Page) => TARGET_PX + 72 * (scale - 1);

function withDots(area: Box, { tight, scale, height }: Page) {
  const dots = tight ? DOTS_PX + (height < 480 ? 0 : 16 * (scale - 1)) : 48;
  const [progress, body] = cut(area, "top", dots, tight ? 4 : 0);
  return { progress, strip: progress, body };
}

/** A low screen: the controls stand at its end, or at both sides if four are too many for one. */
function atSides(whole: Box, page: Page): Surround {
  const { gap, target } = page;
  const width = clamp(
    Math.max(target, 76),
    ((page.width - 400) * page.scale) / 7,
    controlWidth(page),
  );
  const [end, rest] = cut(whole, "end", width, gap);
  const [upper, lower] = halves(end, gap);
  if (span(4, target, gap) <= whole.height) {
    const [[replay, settings], [pause, stop]] = [halves(upper, gap), halves(lower, gap)];
    return { replay, settings, pause, stop, ...withDots(rest, page) };
  }
  const [start, middle] = cut(rest, "start", width, gap);
  const [replay, settings] = halves(start, gap);
  return { replay, settings, pause: upper, stop: lower, ...withDots(middle, page) };
}

/** Too narrow for four controls across: Settings goes to the top, beside the dots and the strip. */
function inCorners(whole: Box, { gap }: Page): Surround {
  const width = share(whole.width, 3, gap);
  const [top, rest] = cut(whole, "top", TARGET_PX, gap);
  const [settings, beside] = cut(top, "start", width, gap);
  const [progress, strip] = cut(beside, "top", DOTS_PX, 0);
  const [row, body] = cut(rest, "bottom", TARGET_PX, gap);
  const { replay, pause, stop } = inRow(row, width, gap);
  return { replay, settings, pause, stop, progress, strip, body };
}

function alongBottom(whole: Box, page: Page): Surround {
  const { tight, gap, target, scale } = page;
  const height = tight ? clamp(target, Math.floor(page.height / 8.5), TARGET_PX) : TARGET_PX;
  const width = Math.min(share(whole.width, 4, gap), tight ? Infinity : controlWidth(page));
  const [row, rest] = cut(whole, "bottom", height, gap);
  const { between, ...controls } = inRow(row, width, gap);
  const top = withDots(rest, page);
  if (between.width >= STRIP_PX) return { ...controls, ...top, strip: between };
  if (page.height < (page.method === "dwell" ? 1_000 : 800)) return { ...controls, ...top };
  const [strip, body] = cut(top.body, "bottom", 24 + 40 * scale, 8);
  return { ...controls, ...top, strip, body };
}

export function withinMargins({ width, height, tight, gap }: Page): Box {
  const margin = tight || width >= 736 ? gap : 16;
  const top = Math.min(margin, 8);
  return { start: margin, top, width: width - 2 * margin, height: height - top - margin };
}

function surround(page: Page): Surround {
  const { width, height, tight, gap, target } = page;
  const whole = withinMargins(page);
  if (tight && width > height) return atSides(whole, page);
  const fourAcross = span(4, target, gap) <= whole.width;
  return fourAcross ? alongBottom(whole, page) : inCorners(whole, page);
}

/** The controls' places depend on the page alone, so they never move between trials or games. */
export function layOutFrame(page: Page, panelOpen: boolean) {
  const { body, ...around } = surround(page);
  if (!panelOpen) return { ...around, stage: body, panel: null };
  const [edge, length, wanted] =
    page.width > page.height
      ? (["end", body.width, clamp(PANEL.width, 0.36 * body.width, 448)] as const)
      : ([
          "bottom",
          body.height,
          clamp(PANEL.height, body.height - 290, 0.45 * body.height),
        ] as const);
  const [panel, stage] = cut(body, edge, Math.min(wanted, length / 2), page.gap);
  return { ...around, stage, panel };
}

export function stageOf(page: Page, panelOpen: boolean): Stage {
  const { width, height } = layOutFrame(page, panelOpen).stage;
  return { ...page, width, height, panelOpen };
}

/** What would bring every choice into view. */
export type RoomAdvice = "close_panel" | "turn" | "larger_screen";

/** About what a phone's browser keeps of the screen's height. */
const BARS_PX = { upright: 130, sideways: 80 };

const turned = ({ width, height }: Size): Size =>
  width > height
    ? { width: height + BARS_PX.sideways, height: width - BARS_PX.upright }
    : { width: height + BARS_PX.upright, height: width - BARS_PX.sideways };

/** Null if the page holds them already. */
export function pageAdvice(
  holds: (page: Page) => boolean,
  viewport: Size,
  needs: Needs,
): RoomAdvice | null {
  if (holds(pageIn(viewport, needs))) return null;
  return holds(pageIn(turned(viewport), needs)) ? "turn" : "larger_screen";
}

/** The same for a game in the frame. A supporter who enters the answers cannot close the panel. */
export function stageAdvice(
  fits: Fits,
  viewport: Size,
  needs: Needs,
  panelOpen: boolean,
): RoomAdvice | null {
  const advice = pageAdvice((page) => fits(stageOf(page, panelOpen)), viewport, needs);
  const mayClose = advice && panelOpen && needs.method !== "supporter";
  return mayClose && fits(stageOf(pageIn(viewport, needs), false)) ? "close_panel" : advice;
}

import type { AccessProfile } from "@playpath/game-core";
import type { CSSProperties } from "react";

/** Lengths are in pixels. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Measured from the top, and from the side where reading starts. */
export interface Box extends Size {
  readonly start: number;
  readonly top: number;
}

type Edge = "top" | "bottom" | "start" | "end";

export const clamp = (least: number, wanted: number, most: number) =>
  Math.max(least, Math.min(wanted, most));

/** The length of so many things in a line. */
export const span = (count: number, each: number, gap: number) => count * (each + gap) - gap;

/** The length of each of so many things that fill a line. */
export const share = (length: number, count: number, gap: number) => (length + gap) / count - gap;

/** Cuts a piece off one edge of a box. Gives the piece, and what is left beyond the gap. */
export function cut(box: Box, edge: Edge, length: number, gap: number): [Box, Box] {
  const [at, size] =
    edge === "top" || edge === "bottom"
      ? (["top", "height"] as const)
      : (["start", "width"] as const);
  const piece = { ...box, [size]: length };
  const rest = { ...box, [size]: box[size] - length - gap };
  return edge === "top" || edge === "start"
    ? [piece, { ...rest, [at]: box[at] + length + gap }]
    : [{ ...piece, [at]: box[at] + box[size] - length }, rest];
}

/** The style that lays an element over a box. */
export const over = ({ start, top, width, height }: Box) =>
  ({ position: "absolute", insetInlineStart: start, top, width, height }) as const;

/** What a learner's control measures each way wherever there is room, and for gaze everywhere. */
export const TARGET_PX = 96;
const TIGHT_TARGET_PX = 56;
const GAP_PX = 24;
/** The dwell rail's thickness, as `access.module.css` draws it. */
const RAIL_PX = 128;
/** The band of the adult's tab, above a screen that is a switch. */
const TAB_PX = 36;

export type Needs = Pick<AccessProfile, "method" | "textScale" | "largeCards"> &
  Partial<Pick<AccessProfile, "screenSwitch">>;

/** The room that a game has, and how closely it may be packed. */
export interface Page extends Size {
  /** On a phone or in a low window the controls give up room to the choices. */
  readonly tight: boolean;
  readonly method: Needs["method"];
  readonly largeCards: boolean;
  /** 1 for text at 100%. */
  readonly scale: number;
  readonly gap: number;
  /** The least that a control measures each way. */
  readonly target: number;
}

export function pageIn(viewport: Size, needs: Needs): Page {
  const { method, textScale, largeCards, screenSwitch } = needs;
  const tab = method === "auto_scan" && screenSwitch ? TAB_PX : 0;
  const gaze = method === "dwell";
  const rail = gaze ? RAIL_PX : 0;
  const { width, height } =
    viewport.width > viewport.height
      ? { width: viewport.width - rail, height: viewport.height - tab }
      : { width: viewport.width, height: viewport.height - rail - tab };
  const tight = width < 368 || height < (width < 736 ? 800 : 620);
  return {
    width,
    height,
    tight,
    method,
    largeCards,
    scale: textScale / 100,
    gap: tight ? clamp(8, Math.round(Math.min(width, height) / 40), 16) : GAP_PX,
    target: tight && !gaze ? TIGHT_TARGET_PX : TARGET_PX,
  };
}

/** The attributes by which a game's frame tells the styles inside it how closely to pack. */
export const packing = ({ tight, gap, target }: Page) => ({
  "data-tight": tight || undefined,
  style: { "--gap": `${gap}px`, "--target": `${target}px` } as CSSProperties,
});

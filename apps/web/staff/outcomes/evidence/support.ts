import { PROMPT_LEVELS } from "@playpath/game-core";
import { colourOf, type Shape } from "@/shared/charts/marks";
import type { Point } from "./evidence";

/** From least to most help. `unsolved` trials are the rest. */
const HELP = [...PROMPT_LEVELS, "hinted", "unsolved"] as const;
export type Help = (typeof HELP)[number];

export const LOOKS: Record<Help, { shape: Shape; colour: string; line: true | string }> = {
  independent: { shape: "disc", colour: colourOf("independent"), line: true },
  natural_cue: { shape: "wedge", colour: "var(--color-moss)", line: "6 3" },
  visual_cue: { shape: "diamond", colour: colourOf("prompted"), line: "6 3" },
  gesture: { shape: "triangle", colour: "var(--color-sea)", line: "6 3" },
  verbal_cue: { shape: "ring", colour: "var(--color-dusk)", line: "6 3" },
  partial_model: { shape: "plus", colour: "var(--color-ochre)", line: "6 3" },
  full_model: { shape: "square", colour: "var(--color-plum)", line: "6 3" },
  physical_assistance: { shape: "hexagon", colour: "var(--color-clay)", line: "6 3" },
  hinted: { shape: "diamond", colour: colourOf("prompted"), line: "6 3" },
  unsolved: { shape: "cross", colour: "var(--color-ink)", line: "2 3" },
};

export function countOf({ support, trials }: Point, help: Help): number {
  if (help !== "unsolved") return support?.[help] ?? 0;
  return Object.values(support ?? {}).reduce((left, count) => left - count, trials);
}

export const chanceOf = ({ chance }: Point) => chance ?? 0;

/** The kinds of help that any of these points needed. */
export const helpIn = (points: readonly Point[]) =>
  HELP.filter((help) => help === "independent" || points.some((point) => countOf(point, help) > 0));

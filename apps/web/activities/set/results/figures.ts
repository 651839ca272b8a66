import type { Outputs } from "@/shared/api/trpc";
import { colourOf } from "@/shared/charts/marks";

export type Results = Outputs["set"]["results"][number];
export type Point = Results["points"][number];
export type Figures = Omit<Point, "changes">;

export const SERIES = {
  independentAccuracy: { shape: "disc", colour: colourOf("independent"), line: true },
  chance: { shape: "cross", colour: colourOf("chance"), line: "2 5" },
  setsPerMinute: { shape: "square", colour: colourOf("independent"), line: true },
  hintsPerBoard: { shape: "diamond", colour: colourOf("prompted"), line: true },
} as const;

export type Series = keyof typeof SERIES;

/** What each chart draws. */
export const MEASURES = {
  accuracy: ["independentAccuracy", "chance"],
  speed: ["setsPerMinute"],
  hints: ["hintsPerBoard"],
} as const satisfies Record<string, readonly Series[]>;

export type Measure = keyof typeof MEASURES;

export const ALL_SERIES = Object.values(MEASURES).flat();

import type { Outputs } from "@/shared/api/trpc";

export type Results = Outputs["concepts"]["results"];
export type Teaching = Results["teaching"][number];
export type Point = Teaching["levels"][number]["points"][number];
export type Use = Results["use"][number];
export type Communication = Use["points"][number];
export type Exposure = Results["probes"][number];
export type Coverage = Results["concepts"][number];

/** A point's figures, whether or not it has a place in a series. */
export type Figures = Omit<Point, "changes">;

/** What became of the first attempts that were not independent. */
export const FIRST_TRY_COUNTS = ["prompted", "wrong", "noResponse", "rightOnRetry"] as const;

/** The count behind prompted accuracy. */
export const rightWithPrompt = (figures: Pick<Figures, "prompted" | "rightOnRetry">) =>
  figures.prompted + figures.rightOnRetry;

export const isErrorless = ({ condition }: Pick<Figures, "condition">) => condition.fieldSize === 1;

export const isMatching = ({ condition }: Pick<Figures, "condition">) =>
  condition.task === "matching";

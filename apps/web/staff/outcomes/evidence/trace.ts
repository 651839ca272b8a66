import type { Shape } from "@/shared/charts/marks";
import type { Point } from "./evidence";

/** One line of a chart over time, and one column of its table. */
export interface Trace {
  label: string;
  /** None for a line that is there for reference. */
  shape?: Shape;
  colour: string;
  /** Solid, or with these dashes. */
  line: true | string;
  heightOf: (point: Point) => number | null;
  textOf: (point: Point) => string;
}

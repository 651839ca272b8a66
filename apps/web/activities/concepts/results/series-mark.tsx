import { ChartMark, colourOf, Swatch } from "@/shared/charts/marks";

export type Series = "independent" | "prompted";

const SHAPES = { independent: "disc", prompted: "diamond" } as const;

export const DASHES = { independent: undefined, prompted: "6 4", chance: "2 4" };

interface SeriesMarkProps {
  series: Series;
  x: number;
  y: number;
  small?: boolean;
}

export function SeriesMark({ series, ...place }: SeriesMarkProps) {
  return <ChartMark shape={SHAPES[series]} colour={colourOf(series)} {...place} />;
}

export function SeriesKey({ series }: { series: Series | "chance" }) {
  const shape = series === "chance" ? undefined : SHAPES[series];
  return <Swatch colour={colourOf(series)} shape={shape} line={DASHES[series] ?? true} />;
}

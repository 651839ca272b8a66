const range = (from: number, to: number, step: number) =>
  Array.from({ length: Math.floor((to - from) / step) + 1 }, (_, index) => from + index * step);

/** From what a browser leaves of a 360×640 phone, upright and sideways. */
export const VIEWPORTS = [
  ...range(360, 800, 88).flatMap((width) =>
    range(Math.max(510, width), 1240, 146).map((height) => ({ width, height })),
  ),
  ...range(640, 1366, 121).flatMap((width) =>
    range(280, Math.min(768, width - 1), 80).map((height) => ({ width, height })),
  ),
];

import type { CardBackKey, TableKey } from "@playpath/game-core/club";
import clsx from "clsx";
import type { CSSProperties } from "react";
import { circle, cssColour, type Mark, repeated, SvgMarks } from "./face/marks";

/** As tall as the squarest card. A wider one shows its middle. */
export const BACK = { width: 300, height: 250 } as const;

const grid = (across: number, down: number, path: (x: number, y: number) => string) =>
  repeated(2 * Math.ceil(BACK.height / down / 2) + 1, down, (y) => {
    const shift = Math.round(y / down) % 2 === 0 ? 0 : across / 2;
    return repeated(2 * Math.ceil(BACK.width / across / 2) + 1, across, (x) => path(x + shift, y));
  });

const star = (x: number, y: number, r: number) =>
  `M${x} ${y - r}q0 ${r} ${r} ${r}q${-r} 0 ${-r} ${r}q0 ${-r} ${-r} ${-r}q${r} 0 ${r} ${-r}Z`;

const rays = repeated(36, Math.PI / 18, (angle) => {
  const [x, y] = [Math.cos(angle), Math.sin(angle)].map((part) => Math.round(part * 200));
  return `M0 0L${x} ${y}`;
});

const PATTERNS: Readonly<Record<CardBackKey, Mark>> = {
  classic: { path: grid(44, 22, (x, y) => circle(x, y, 22)), stroke: "card" },
  waves: { path: grid(44, 18, (x, y) => `M${x - 22} ${y}q22 26 44 0`), stroke: "card" },
  lattice: { path: grid(36, 24, (x, y) => `M${x} ${y - 17}l13 17-13 17-13-17Z`), stroke: "card" },
  honeycomb: {
    path: grid(36, 31, (x, y) => `M${x - 18} ${y + 10}v-20l18-11 18 11`),
    stroke: "starlight",
  },
  sunburst: { path: rays, stroke: "starlight" },
  stars: {
    path: grid(50, 30, (x, y) => star(x, y, y % 60 === 0 ? 10 : 5)),
    fill: "starlight",
  },
};

export function backMarks(back: CardBackKey): Mark[] {
  const ground = `back-${back}`;
  return [
    { path: "M-150-125h300v250h-300Z", fill: ground },
    { width: 2, opacity: 0.45, ...PATTERNS[back] },
    { path: circle(0, 0, 46), fill: ground, stroke: "starlight", width: 3 },
    { path: circle(0, -16, 12) + circle(-16, 11, 12) + circle(16, 11, 12), fill: "starlight" },
  ];
}

const veil = (token: string, percent: number) =>
  `color-mix(in srgb, ${cssColour(token)} ${percent}%, transparent)`;
const light = (percent: number) => veil("card", percent);
const dark = (percent: number) => veil("table-shade", percent);

const threads = (degrees: number, colour: string, pitch: number, width = 1) =>
  `repeating-linear-gradient(${degrees}deg, ${colour} 0 ${width}px, transparent ${width}px ${pitch}px)`;

const specks = (x: number, y: number, tile: number) =>
  `radial-gradient(circle at ${x}% ${y}%, ${light(30)} 0.6px, transparent 1.6px) 0 0 / ${tile}px ${tile}px`;

/** Faint, so that nothing competes with a card's stripes. */
const GRAINS: Readonly<Record<TableKey, readonly string[]>> = {
  felt: [threads(45, dark(5), 3), threads(-45, light(2), 3)],
  slate: [threads(115, light(2), 7), threads(115, dark(4), 23, 9)],
  walnut: [threads(0, dark(26), 132, 2), threads(1, dark(7), 7, 2), threads(-1, light(3), 19, 5)],
  ocean: [`repeating-radial-gradient(circle at 15% 130%, ${light(4)} 0, transparent 28px 56px)`],
  wine: [threads(0, dark(8), 4), threads(90, light(2), 4)],
  midnight: [specks(20, 30, 97), specks(70, 60, 151), specks(45, 85, 211)],
};

const LAMP = `radial-gradient(ellipse 85% 95% at 50% 32%, ${light(9)}, transparent 55%, ${dark(38)})`;

/** The table is CSS under either drawing, so a frame of the scene need not paint it. */
export const tableStyle = (table: TableKey, highContrast = false): CSSProperties => ({
  background: highContrast
    ? cssColour("table-shade")
    : [LAMP, ...GRAINS[table], cssColour(`table-${table}`)].join(),
});

/** Covers its box, whatever the box's shape. */
export function BackArt({ back }: { back: CardBackKey }) {
  return (
    <svg
      aria-hidden
      viewBox={`${-BACK.width / 2} ${-BACK.height / 2} ${BACK.width} ${BACK.height}`}
      preserveAspectRatio="xMidYMid slice"
      className="absolute inset-[5%_3.4%] h-[90%] w-[93.2%] rounded-[4%/6%]"
    >
      <SvgMarks marks={backMarks(back)} />
    </svg>
  );
}

const SWATCH = "relative block aspect-3/2 rounded-base shadow-soft";

/** Swatches are pictures only: whatever holds one names it, and sets its width. */
export function BackSwatch({ back, className }: { back: CardBackKey; className?: string }) {
  return (
    <span className={clsx(SWATCH, "border bg-card", className)}>
      <BackArt back={back} />
    </span>
  );
}

export function TableSwatch({ table, className }: { table: TableKey; className?: string }) {
  return <span className={clsx(SWATCH, className)} style={tableStyle(table)} />;
}

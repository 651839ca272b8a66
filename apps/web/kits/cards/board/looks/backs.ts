import type { CardBackKey } from "@playpath/game-core/club";
import { circle, type Mark, repeated } from "../face/marks";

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

import type { TableKey } from "@playpath/game-core/club";
import type { CSSProperties } from "react";
import { cssColour } from "../face/marks";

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

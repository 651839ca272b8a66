import sharp from "sharp";

export const pictureOf = (background: string) =>
  sharp({ create: { width: 24, height: 16, channels: 3, background } })
    .png()
    .toBuffer();

/** An .obf whose buttons are known by their labels. `details` adds to a button. */
export function obfOf(order: (string | null)[][], details: Record<string, object> = {}, rest = {}) {
  const labels = order.flat().filter((label) => label !== null);
  const buttons = labels.map((label) => ({ id: label, label, ...details[label] }));
  const grid = { rows: order.length, columns: order[0]?.length, order };
  return Buffer.from(JSON.stringify({ format: "open-board-0.1", buttons, grid, ...rest }));
}

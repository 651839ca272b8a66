import { appendFileSync } from "node:fs";
import { expect } from "@playwright/test";

type Limit = { readonly most: number } | { readonly least: number };

/** Prints a headline figure and holds it to its limit. Under `--json` it is only handed on. */
export function report(name: string, measured: number, limit?: Limit): void {
  expect(measured, name).not.toBeNaN();
  const value = Number(measured.toPrecision(3));
  console.log(`${name}: ${value}`);
  const file = process.env.BENCH_FIGURES;
  if (file) appendFileSync(file, `${JSON.stringify([name, value])}\n`);
  else if (limit && "most" in limit) expect.soft(value, name).toBeLessThanOrEqual(limit.most);
  else if (limit) expect.soft(value, name).toBeGreaterThanOrEqual(limit.least);
}

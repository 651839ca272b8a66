import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect, type Page } from "@playwright/test";
import type Axe from "axe-core";

declare const axe: typeof Axe;

const SOURCE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** Runs axe's default rules on the page and its frames. Its timers need a clock that is running. */
export async function expectNoViolations(page: Page, where = page.url()): Promise<void> {
  for (const frame of page.frames()) {
    if (!(await frame.evaluate(() => "axe" in window))) await frame.evaluate(`${SOURCE};undefined`);
  }
  const found = await page.evaluate(async () => {
    const { violations } = await axe.run({
      // Describing every element that passes takes longer than checking it.
      resultTypes: ["violations"],
      // Or a frame that is slow to answer would be left unchecked.
      pingWaitTime: 0,
    });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  });
  expect(found, where).toEqual([]);
}

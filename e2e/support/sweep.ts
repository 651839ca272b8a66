import { crc32 } from "node:zlib";
import type { Page } from "@playwright/test";
import { expect, type Learner } from "./learner";

interface Size {
  width: number;
  height: number;
}

const STEPS = 15;

/** Sizes in even steps from one to another, closer together among the phones. */
const between = (from: Size, to: Size): Size[] =>
  Array.from({ length: STEPS + 1 }, (_, step) => {
    const along = (a: number, b: number) => Math.round(a + (b - a) * (step / STEPS) ** 1.6);
    return { width: along(from.width, to.width), height: along(from.height, to.height) };
  });

/** What a browser's bars leave of screens from 360×640 to 1366×768, upright and sideways. */
const RANGES = [
  between({ width: 360, height: 510 }, { width: 768, height: 1236 }),
  between({ width: 390, height: 664 }, { width: 768, height: 894 }),
  between({ width: 640, height: 280 }, { width: 1366, height: 638 }),
  between({ width: 844, height: 310 }, { width: 1024, height: 688 }),
];

const SMALLEST = RANGES.flatMap((range) => range.slice(0, 1));
const OTHERS = RANGES.map((range) => range.slice(1));

/** The smallest of every range, and one other that the state's name alone decides. Largest first. */
function sizesFor(state: string): Size[] {
  const turn = crc32(state);
  const others = OTHERS.flatMap((range, index) => range[(turn + 4 * index) % STEPS] ?? []);
  return [...SMALLEST, ...others].sort((a, b) => b.width * b.height - a.width * a.height);
}

export const isPhone = ({ width, height }: Size) => (width < height ? width < 600 : height < 500);

export const isBelowTablet = ({ width, height }: Size) => width * height < 600_000;

interface Wanted {
  /** A selector for what can be chosen, and how many it must find. */
  choices: string;
  count: number;
  /** The least that a choice may measure each way. */
  least: number;
  /** A selector for whatever else must be whole, besides every button outside a scrolling part. */
  also?: string;
  /** A selector for controls that are meant to be covered. */
  beneath?: string;
  /** Whether the page may go on below the screen. */
  long?: boolean;
  /** Screens to leave out. */
  skip?(size: Size): boolean;
  /** Where it is right to ask for more room instead. Nowhere, unless this says so. */
  mayAsk?(size: Size): boolean;
}

/** Says which parts are not wholly in view, once the page has taken its new size. */
const measure = (page: Page, { choices, count, least, also, beneath, long }: Wanted) =>
  page.evaluate(
    async ({ choices, count, least, also, long, beneath = "[inert] *" }) => {
      for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
      const all = (selector: string) =>
        [...document.querySelectorAll(selector)].filter(
          (part) => part.checkVisibility() && part.getBoundingClientRect().width > 1,
        );
      const faults: string[] = [];
      const asks = all("[data-more-room]").length > 0;
      const offered = all(choices).filter((choice) => !choice.closest("[inert]"));
      if (offered.length !== (asks ? 0 : count)) faults.push(`${offered.length} choices`);
      const { scrollWidth, scrollHeight } = document.documentElement;
      if (scrollWidth > innerWidth || (!long && scrollHeight > innerHeight))
        faults.push("the page scrolls");

      const fixed = all("button, h1, img[data-asset], [role=status] p").filter(
        (part) => !part.closest("section[aria-label]") && !part.matches(beneath),
      );
      const parts = [...new Set([...offered, ...fixed, ...(also && !asks ? all(also) : [])])];
      const inside = (a: DOMRect, b: DOMRect) =>
        a.left > b.left - 1 &&
        a.right < b.right + 1 &&
        a.top > b.top - 1 &&
        a.bottom < b.bottom + 1;
      const meet = (a: DOMRect, b: DOMRect) =>
        Math.max(a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom) < -1;
      const name = (part: Element) => part.ariaLabel || part.textContent || part.localName;

      for (const [index, part] of parts.entries()) {
        const fault = (what: string) => faults.push(`${what}: ${name(part)}`);
        const box = part.getBoundingClientRect();
        if (!inside(box, new DOMRect(0, 0, innerWidth, innerHeight))) fault("off the screen");
        for (let above = part.parentElement; above; above = above.parentElement) {
          const clips = getComputedStyle(above).overflow !== "visible";
          if (clips && !inside(box, above.getBoundingClientRect())) fault("clipped");
        }
        for (const other of parts.slice(index + 1)) {
          if (meet(box, other.getBoundingClientRect())) fault(`overlapped by ${name(other)}`);
        }
        if (part.localName !== "button") continue;
        if (offered.includes(part) && Math.min(box.width, box.height) < least - 0.5) fault("small");
        const shares = [0.15, 0.5, 0.85];
        const onTop = shares.flatMap((x) =>
          shares.map((y) =>
            document.elementFromPoint(box.x + x * box.width, box.y + y * box.height),
          ),
        );
        if (!onTop.every((top) => part.contains(top))) fault("covered");

        const texts = document.createTreeWalker(part, NodeFilter.SHOW_TEXT);
        for (let text = texts.nextNode(); text?.parentElement; text = texts.nextNode()) {
          const range = new Range();
          range.selectNode(text);
          const { x, y, width, height } = range.getBoundingClientRect();
          const size = Number.parseFloat(getComputedStyle(text.parentElement).fontSize);
          // A font's box reaches well above and below its letters.
          const letters = new DOMRect(x, y + size / 3, width, height - size / 1.5);
          if (width > 0 && !inside(letters, box)) fault("label cut");
          if (size < 10.9) fault("label tiny");
        }
      }
      const paused = all("[data-paused]").length > 0;
      return { faults, asks, paused };
    },
    { choices, count, least, also, beneath, long },
  );

/**
 * Resizes what the learner has in front of them through many screens, and requires every choice and
 * control to be whole, uncovered and in view on each. `SWEEP_PICTURES` names a folder for pictures.
 */
export async function sweep(learner: Learner, state: string, wanted: Wanted): Promise<void> {
  const { page } = learner;
  const [before, folder] = [page.viewportSize(), process.env.SWEEP_PICTURES];
  await page.evaluate(() => document.fonts.ready);
  const faults: string[] = [];
  let held = false;
  for (const size of sizesFor(state).filter((one) => !wanted.skip?.(one))) {
    const where = `${size.width}x${size.height}`;
    await page.setViewportSize(size);
    let seen = await measure(page, wanted);
    if (held && seen.paused) {
      await learner.press(page.locator("[data-paused] button").first());
      await expect(page.locator("[data-paused]")).toBeHidden();
      seen = await measure(page, wanted);
    }
    held = seen.asks;
    if (seen.asks && !wanted.mayAsk?.(size)) seen.faults.push("asks for more room");
    faults.push(...seen.faults.map((fault) => `${where} ${fault}`));
    if (folder) await page.screenshot({ path: `${folder}/${state} ${where}.png` });
  }
  expect.soft(faults, state).toEqual([]);
  if (before) await page.setViewportSize(before);
}

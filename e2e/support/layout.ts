import type { Page } from "@playwright/test";

/** What is wrong with the learner's controls and text, each fault named by what it affects. */
export const layoutFaults = (page: Page): Promise<string[]> =>
  page.evaluate(() => {
    const root = document.querySelector("dialog[open], [role=dialog]") ?? document.body;
    const faults: string[] = [];
    const name = (part: Element) => part.ariaLabel ?? part.textContent;
    const shown = (part: Element) => part.checkVisibility() && !part.closest(".sr-only");
    const within = (a: DOMRect, b: DOMRect, slack = 1) =>
      a.left >= b.left - slack &&
      a.right <= b.right + slack &&
      a.top >= b.top - slack &&
      a.bottom <= b.bottom + slack;
    const gap = (a: DOMRect, b: DOMRect) =>
      Math.max(a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom);

    function clipperOf({ parentElement: parent }: Node): Element {
      if (!parent) return document.documentElement;
      return getComputedStyle(parent).overflowY === "visible" ? clipperOf(parent) : parent;
    }
    /** All that can be seen in a box, by scrolling down it if it allows that. */
    function reachOf(box: Element): DOMRect {
      const { x, y, width, height } = box.getBoundingClientRect();
      if (box === document.documentElement) return new DOMRect(0, y, innerWidth, box.scrollHeight);
      const scrolls = getComputedStyle(box).overflowY === "auto";
      return new DOMRect(x, y - box.scrollTop, width, scrolls ? box.scrollHeight : height);
    }
    const inView = (part: Element) =>
      within(part.getBoundingClientRect(), clipperOf(part).getBoundingClientRect());

    const controls = [...root.querySelectorAll("button:not([tabindex='-1'])")].filter(shown);
    for (const [index, control] of controls.entries()) {
      const box = control.getBoundingClientRect();
      // On a phone, a game's frame gives up room to its choices.
      const [least, apart] = control.closest("[data-tight]") ? [55.9, 7.9] : [95.9, 23.9];
      if (Math.min(box.width, box.height) < least) faults.push(`small: ${name(control)}`);
      if (!within(box, reachOf(clipperOf(control)))) faults.push(`clipped: ${name(control)}`);
      for (const other of controls.slice(index + 1)) {
        const together = clipperOf(other) === clipperOf(control) || [control, other].every(inView);
        if (together && gap(box, other.getBoundingClientRect()) < apart) {
          faults.push(`crowded: ${name(control)} and ${name(other)}`);
        }
      }
    }

    const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    for (let text = texts.nextNode(); text; text = texts.nextNode()) {
      if (!text.parentElement || !shown(text.parentElement)) continue;
      const control = text.parentElement.closest("button")?.getBoundingClientRect();
      for (const { 0: word, index } of text.textContent?.matchAll(/\p{L}[\p{L}\p{M}]*/gu) ?? []) {
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        const lines = new Set([...range.getClientRects()].map(({ top }) => Math.round(top)));
        if (lines.size > 1) faults.push(`broken word: ${word}`);
        // A font's box reaches well above and below its letters.
        const { x, y, width, height } = range.getBoundingClientRect();
        const letters = new DOMRect(x, y + height / 4, width, height / 2);
        const fits =
          within(letters, reachOf(clipperOf(text))) && within(letters, control ?? letters);
        if (!fits) faults.push(`clipped text: ${word}`);
      }
    }
    return faults;
  });

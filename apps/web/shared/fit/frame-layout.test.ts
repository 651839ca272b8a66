import { expect, test } from "vitest";
import { layOutFrame, stageAdvice } from "./frame-layout";
import { pageIn } from "./page";

const NEEDS = { method: "direct", textScale: 100, largeCards: false };

function* pages() {
  for (let width = 360; width <= 1400; width += 26) {
    for (let height = width < 640 ? 510 : 280; height <= 1300; height += 34) {
      for (const method of ["direct", "dwell"]) {
        for (const textScale of [100, 200]) {
          yield pageIn({ width, height }, { ...NEEDS, method, textScale });
        }
      }
    }
  }
}

const overlap = (a, b) =>
  Math.max(
    a.start - b.start - b.width,
    b.start - a.start - a.width,
    a.top - b.top - b.height,
    b.top - a.top - a.height,
  ) < -0.01;

test("on every screen the controls are whole targets, and no two parts overlap", () => {
  const faults = [];
  for (const page of pages()) {
    const { strip, progress, stage, panel, ...controls } = layOutFrame(page, true);
    const parts = [...new Set([strip, progress, stage, panel, ...Object.values(controls)])];
    const sound =
      Object.values(controls).every(
        ({ width, height }) => Math.min(width, height) >= page.target - 0.01,
      ) &&
      parts.every(
        (box) =>
          Math.min(box.start, box.top) >= 0 &&
          box.start + box.width <= page.width &&
          box.top + box.height <= page.height &&
          !parts.some((other) => other !== box && overlap(box, other)),
      );
    if (!sound) faults.push(page);
  }
  expect(faults.slice(0, 3)).toEqual([]);
});

test("the advice is the least that would make the choices fit", () => {
  const phone = { width: 390, height: 664 };
  const needing = (width, height) => (stage) => stage.width >= width && stage.height >= height;
  expect(stageAdvice(needing(300, 400), phone, NEEDS, false)).toBeNull();
  expect(stageAdvice(needing(300, 400), phone, NEEDS, true)).toBe("close_panel");
  expect(stageAdvice(needing(600, 100), phone, NEEDS, false)).toBe("turn");
  expect(stageAdvice(needing(600, 400), phone, NEEDS, false)).toBe("larger_screen");
  const observed = { ...NEEDS, method: "supporter" };
  expect(stageAdvice(needing(300, 400), phone, observed, true)).toBe("larger_screen");
});

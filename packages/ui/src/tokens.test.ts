import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";

const css = readFileSync(new URL("./tokens.css", import.meta.url), "utf8");
const colours = Object.fromEntries(
  [...css.matchAll(/--color-([a-z-]+): #([0-9a-f]{6});/g)].map(([, name, hex]) => [name, hex]),
);

/** Relative luminance as WCAG 2 defines it. */
function luminance(name) {
  const [red, green, blue] = colours[name].match(/../g).map((pair) => {
    const channel = Number.parseInt(pair, 16) / 255;
    return channel <= 0.04045 ? channel / 12.92 : ((channel + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function contrast(a, b) {
  const [dark, light] = [luminance(a), luminance(b)].sort((x, y) => x - y);
  return (light + 0.05) / (dark + 0.05);
}

const names = Object.keys(colours);
const tints = names.filter((name) => name.endsWith("-soft"));
const pairs = (inks, grounds) => inks.flatMap((ink) => grounds.map((ground) => [ink, ground]));

describe("colour tokens", () => {
  it.each([
    ...pairs(
      ["ink", "muted", "primary", "attention", "success", "danger", "info"],
      ["paper", "card", "sunken"],
    ),
    ...pairs(["ink", "muted"], tints),
    ...tints.map((tint) => [tint.replace("-soft", ""), tint]),
    ...pairs(["card"], ["primary", "primary-strong", "danger"]),
    ["starlight", "night"],
  ])("text in %s can be read on %s", (ink, ground) => {
    expect(contrast(ink, ground)).toBeGreaterThanOrEqual(4.5);
  });

  it.each([
    ...pairs(["line-strong"], ["paper", "card"]),
    ...pairs(
      names.filter((name) => /^(chart|set)-/.test(name) && name !== "chart-grid"),
      ["card"],
    ),
  ])("a mark in %s can be seen on %s", (ink, ground) => {
    expect(contrast(ink, ground)).toBeGreaterThanOrEqual(3);
  });
});

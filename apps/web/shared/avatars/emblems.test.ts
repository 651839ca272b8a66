import { readFileSync } from "node:fs";
import { AVATARS } from "@playpath/game-core";
import { expect, test } from "vitest";

test("every avatar has a drawing of its own", () => {
  const sprite = readFileSync(new URL("./emblems.svg", import.meta.url), "utf8");
  const emblems = [...sprite.matchAll(/<g id="(\w+)">(.+)<\/g>/g)];
  expect(emblems.map(([, name]) => name)).toEqual(AVATARS);
  expect(new Set(emblems.map(([, , drawing]) => drawing)).size).toBe(AVATARS.length);
});

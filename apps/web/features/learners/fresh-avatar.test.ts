import { AVATARS } from "@playpath/game-core";
import { expect, it } from "vitest";
import { freshAvatar } from "./fresh-avatar";

it("gives out every avatar before it repeats one", () => {
  const caseload = [];
  for (const _ of [...AVATARS, ...AVATARS]) caseload.push({ avatar: freshAvatar(caseload) });
  expect(caseload.map(({ avatar }) => avatar)).toEqual([...AVATARS, ...AVATARS]);
});

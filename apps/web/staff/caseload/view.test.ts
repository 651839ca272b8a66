import { EVERYONE } from "@playpath/clinic/inputs";
import { expect, it } from "vitest";
import { searchOf, viewFrom } from "./view";

it("keeps a view in an address that holds only what is unusual", () => {
  const view = { q: "Zoë & co", group: "class", activity: "set", show: "quiet", sort: "latest" };
  expect(viewFrom(searchOf(view))).toEqual(view);
  expect(searchOf(EVERYONE)).toBe("");
});

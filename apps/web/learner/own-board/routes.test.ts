import { expect, it } from "vitest";
import { isEven } from "@/learner/own-board";

/** "0.1 2.3" is cell 1 of page 0, then cell 3 of page 2. */
const route = (text) =>
  text.split(" ").map((press) => ({ page: +press.split(".")[0], cell: +press.split(".")[1] }));

it.each([
  ["all on the first page", true, ["0.0", "0.1", "0.2"]],
  ["all in one folder", true, ["0.0 1.0", "0.0 1.1", "0.0 1.2"]],
  ["each in a folder of its own, at any depth", true, ["0.0", "0.1 1.0", "0.2 2.0 3.0"]],
  ["two and two", true, ["0.0 1.0", "0.0 1.1", "0.1 2.0", "0.1 2.1"]],
  ["one and two", false, ["0.0 1.0", "0.1 2.0", "0.1 2.1"]],
  ["one in view and three in a folder", false, ["0.0", "0.1 1.0", "0.1 1.1", "0.1 1.2"]],
])("words %s are equally easy to guess: %s", (_, even, routes) => {
  expect(isEven(routes.map(route))).toBe(even);
});

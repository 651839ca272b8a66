import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { expect, it } from "vitest";
import { PICTURES } from "../e2e/screenshots/pictures";
import { root } from "./checkout/root.js";

const git = (...args) => execFileSync("git", args, { cwd: root, encoding: "utf8" }).split("\n");
const pages = git("ls-files", "--cached", "--others", "--exclude-standard", "*.md").filter(Boolean);

/** A page without its code blocks, in which `#` starts a comment and not a heading. */
const proseOf = (page) => readFileSync(join(root, page), "utf8").replace(/```.*?```/gs, "");

/** The anchors that GitHub gives a page's headings. */
const anchorsOf = (page) =>
  [...proseOf(page).matchAll(/^#+ (.+)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );

const links = pages.flatMap((page) =>
  [...proseOf(page).matchAll(/(!?)\[[^\]]*\]\((?!\w+:)([^)#]*)(?:#([^)]*))?\)/g)].map(
    ([, bang, path, anchor]) => ({
      page,
      file: path ? posix.join(posix.dirname(page), path) : page,
      anchor,
      isPicture: bang === "!",
    }),
  ),
);

const isBroken = ({ file, anchor }) =>
  !existsSync(join(root, file)) || (anchor !== undefined && !anchorsOf(file).includes(anchor));

it("links only to files and headings that exist", () => {
  expect(links.filter(isBroken)).toEqual([]);
});

it("lists every page of the manual in its index", () => {
  const index = "docs/README.md";
  const listed = links.filter(({ page }) => page === index).map(({ file }) => file);
  const manual = pages.filter((page) => page.startsWith("docs/") && page !== index);
  expect(manual.filter((page) => !listed.includes(page))).toEqual([]);
});

it("names only pages that exist in messages and comments", () => {
  const named = git("grep", "-ohE", "docs/[a-z/-]+\\.md", "--", ":!*.md", ":!*.test.*").filter(
    Boolean,
  );
  expect(named.filter((file) => isBroken({ file }))).toEqual([]);
});

it("shows and keeps exactly the pictures that `npm run screenshots` makes", () => {
  const made = new Set(
    Object.values(PICTURES)
      .flat()
      .map((name) => `docs/images/${name}.png`),
  );
  const shown = links.filter(({ isPicture }) => isPicture).map(({ file }) => file);
  const kept = readdirSync(join(root, "docs/images")).map((name) => `docs/images/${name}`);
  expect(new Set(shown)).toEqual(made);
  expect(new Set(kept)).toEqual(made);
});

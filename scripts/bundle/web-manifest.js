import { createHash } from "node:crypto";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { root } from "../checkout/root.js";

const REACT_ARIA = join(root, "node_modules/react-aria/dist/private");

/** @param {string[]} texts */
const hashesOf = (texts) =>
  [...new Set(texts)].map((text) => `sha256-${createHash("sha256").update(text).digest("base64")}`);

/**
 * @param {string[]} pages
 * @param {"script" | "style"} tag
 */
const inlineIn = (pages, tag) =>
  pages
    .flatMap((html) => [...html.matchAll(new RegExp(`<${tag}\\b[^>]*>(.*?)</${tag}>`, "gs"))])
    .flatMap(([, text]) => text || []);

/**
 * The style element that a module of React Aria adds to the page.
 * @param {string} file
 */
async function styleAddedBy(file) {
  const source = await readFile(join(REACT_ARIA, file), "utf8");
  const template = /style\.textContent = `([^`]+)`/.exec(source)?.[1];
  if (!template) throw new Error(`React Aria's ${file} no longer adds a style in the same way.`);
  return template.replace(/\$\{.+?PRESSABLE_ATTRIBUTE\}/, "data-react-aria-pressable").trim();
}

/**
 * Writes what the launcher must know of a build: its route patterns, for logs and metrics, and
 * the inline code that can carry no nonce, for the content security policy.
 * @param {string} app The folder that holds `.next`.
 */
export async function writeWebManifest(app) {
  const read = (/** @type {string} */ path) => readFile(join(app, ".next", path), "utf8");
  const readJson = async (/** @type {string} */ path) => JSON.parse(await read(path));
  const { staticRoutes, dynamicRoutes } = await readJson("routes-manifest.json");
  const prerendered = Object.entries((await readJson("prerender-manifest.json")).routes)
    .filter(([, { dataRoute }]) => dataRoute)
    .map(([route]) => route);
  const pages = await Promise.all(prerendered.map((route) => read(`server/app${route}.html`)));
  const scripts = pages.map((html, index) => [
    prerendered[index],
    hashesOf(inlineIn([html], "script")),
  ]);
  const added = ["interactions/usePress.mjs", "overlays/usePreventScroll.mjs"].map(styleAddedBy);

  const manifest = {
    routes: [...staticRoutes, ...dynamicRoutes].map(({ page, regex }) => ({ page, regex })),
    scripts: Object.fromEntries(scripts),
    styles: hashesOf([...inlineIn(pages, "style"), ...(await Promise.all(added))]),
  };
  await writeFile(join(app, "manifest.json"), JSON.stringify(manifest));
}

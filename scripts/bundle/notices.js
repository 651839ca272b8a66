import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readJson, root } from "../checkout/root.js";
import { dependenciesOf } from "./dependencies.js";

const NOTICES = "third-party-notices.txt";
const NOTICE_FILE = /^(licen[cs]e|copying|notice|third.?party)(?!.*\.([cm]?[jt]s|json|map)$)/i;
const RULE = "=".repeat(80);

/**
 * Writes the licence and notice files of all that an app may have bundled into its output.
 * @param {string} app
 * @param {string} folder
 */
export function writeNotices(app, folder) {
  /** @type {Map<string, Set<string>>} Many packages have the same text. */
  const owners = new Map();
  const packages = dependenciesOf(`apps/${app}`);
  for (const dependency of packages) {
    for (const { owner, text } of noticesOf(dependency)) {
      owners.set(text, (owners.get(text) ?? new Set()).add(owner));
    }
  }
  const list = new Set(packages.map(({ name, licence }) => `${name}: ${licence}`));
  const sections = [
    `This part of Playpath is built with these packages. Their notices follow.\n\n${[...list].join("\n")}`,
    ...[...owners].map(([text, names]) => `${RULE}\n${[...names].join("\n")}\n${RULE}\n\n${text}`),
  ];
  writeFileSync(join(folder, NOTICES), `${sections.join("\n\n")}\n`);
}

/** @param {import("./dependencies.js").Dependency} dependency */
function noticesOf({ name, folder, licence }) {
  const paths = noticeFilesIn(join(root, folder));
  const notices = paths.map((path) => ({
    owner: `${name}/${path}`,
    text: readFileSync(join(root, folder, path), "utf8")
      .replaceAll("\r\n", "\n")
      .trim(),
  }));
  if (paths.some((path) => !path.includes("/"))) return notices;

  const { author, homepage } = readJson(join(folder, "package.json"));
  const credit = [author?.name ?? author, homepage].filter(Boolean).join(", ");
  const text = `This package has no licence file. It declares ${licence}, whose terms are given for other packages here.${credit && `\n${credit}`}`;
  return [{ owner: name, text }, ...notices];
}

/**
 * At any depth, because some packages, such as Next, carry copies of others.
 * @param {string} folder
 * @returns {string[]}
 */
function noticeFilesIn(folder) {
  return readdirSync(folder, { withFileTypes: true })
    .flatMap((entry) => {
      if (!entry.isDirectory()) return NOTICE_FILE.test(entry.name) ? entry.name : [];
      if (entry.name === "node_modules") return [];
      return noticeFilesIn(join(folder, entry.name)).map((path) => `${entry.name}/${path}`);
    })
    .sort();
}

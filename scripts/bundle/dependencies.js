import { readJson } from "../checkout/root.js";

/**
 * @typedef {object} Locked
 * @property {string} [license]
 * @property {boolean} [link]
 * @property {string} [resolved]
 * @property {string[]} [os]
 * @property {string[]} [cpu]
 * @property {Record<string, string>} [dependencies]
 * @property {Record<string, string>} [optionalDependencies]
 * @property {Record<string, string>} [peerDependencies]
 * @property {Record<string, { optional?: boolean }>} [peerDependenciesMeta]
 *
 * @typedef {{ name: string, folder: string, licence: string | undefined }} Dependency
 */

/**
 * What reaches a build without being declared as a dependency: the head tracker's runtime and models,
 * Tailwind's base styles, and a package that `debug` loads whenever it is there.
 * @type {Record<string, string[]>}
 */
const UNDECLARED = {
  "node_modules/debug": ["supports-color"],
  "apps/web": [
    "@litertjs/core",
    "@mediapipe/face_detection",
    "@mediapipe/face_mesh",
    "tailwindcss",
  ],
};

/**
 * Every third-party package that could be in a workspace's build, which leaves out what it never
 * imports. Binaries for one system are never in a build: they belong to the root, and npm installs them.
 * @param {string} workspace Its folder, or "" for the root.
 * @returns {Dependency[]}
 */
export function dependenciesOf(workspace) {
  /** @type {Record<string, Locked>} */
  const locked = readJson("package-lock.json").packages;
  const folders = new Set([workspace]);
  for (const folder of folders) {
    for (const name of [...needsOf(locked[folder]), ...(UNDECLARED[folder] ?? [])]) {
      const found = placesFor(name, folder).find((place) => place in locked);
      if (!found) continue;
      const { link, resolved, os, cpu } = locked[found] ?? {};
      if (workspace === "" || !(os || cpu || name.includes("-wasm32"))) {
        folders.add(link && resolved ? resolved : found);
      }
    }
  }
  return [...folders]
    .filter((folder) => folder.includes("node_modules/"))
    .map((folder) => ({
      name: folder.replace(/.*node_modules\//, ""),
      folder,
      licence: locked[folder]?.license,
    }))
    .sort((a, b) => a.name.localeCompare(b.name, "en"));
}

/** @param {Locked} [locked] */
function needsOf(locked = {}) {
  const peers = Object.keys(locked.peerDependencies ?? {});
  return [
    ...Object.keys({ ...locked.dependencies, ...locked.optionalDependencies }),
    ...peers.filter((name) => !locked.peerDependenciesMeta?.[name]?.optional),
  ];
}

/**
 * Where Node looks for a package, nearest first.
 * @param {string} name
 * @param {string} from
 */
function placesFor(name, from) {
  const parts = from.split("/");
  const above = parts.map((_, depth) => parts.slice(0, parts.length - depth));
  return [...above, []].map((path) => [...path, "node_modules", name].join("/"));
}

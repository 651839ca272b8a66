// dependency-cruiser's rules, and the one that it cannot state. Its own rule for circular folders
// takes an import of a/b/c.ts as one of a/b and not of a, and so misses most such circles.
import { cruise, format } from "dependency-cruiser";
import extractOptions from "dependency-cruiser/config-utl/extract-depcruise-options";
import extractTsConfig from "dependency-cruiser/config-utl/extract-ts-config";
import { TESTING } from "../.dependency-cruiser.js";

/** @typedef {import("dependency-cruiser").ICruiseResult} Cruised */
/** @typedef {Map<string, Map<string, string>>} Graph What each imports, with one such import. */

/**
 * Counts each import once, between the two files or folders that stand side by side where its ends'
 * paths part. A folder's name ends in a slash.
 * @param {Cruised} cruised
 */
function siblingImports({ modules }) {
  const isOutside = RegExp(`${TESTING}|node_modules/|^apps/web/server/router\\.ts$`);
  /** @type {Graph} */
  const graph = new Map();
  for (const { source, dependencies } of modules) {
    for (const { resolved } of dependencies) {
      if (isOutside.test(source) || isOutside.test(resolved)) continue;
      const [from = [], to = []] = [source, resolved].map((path) => path.split(/(?<=\/)/));
      const depth = from.findIndex((name, index) => name !== to[index]) + 1;
      const [importer = "", imported = ""] = [from, to].map((path) =>
        path.slice(0, depth).join(""),
      );
      const known = graph.get(importer) ?? new Map();
      graph.set(importer, known.set(imported, `${source} → ${resolved}`));
    }
  }
  return graph;
}

/**
 * For each thing that `start` reaches, the imports on a shortest way there.
 * @param {Graph} graph
 * @param {string} start
 */
function waysFrom(graph, start) {
  /** @type {Map<string, string[]>} */
  const ways = new Map([[start, []]]);
  for (const [reached, way] of ways) {
    for (const [next, step] of graph.get(reached) ?? []) {
      if (!ways.has(next)) ways.set(next, [...way, step]);
    }
  }
  return ways;
}

/**
 * Each set of folders, at any depth, that import each other directly or through those beside them,
 * with the imports of one short circle among them.
 * @param {Graph} graph
 */
function circlesIn(graph) {
  const folders = [...graph.keys()].filter((name) => name.endsWith("/")).sort();
  const ways = new Map(folders.map((folder) => [folder, waysFrom(graph, folder)]));
  return folders.flatMap((one) => {
    const others = folders.flatMap((other) => {
      const [there, back] = [ways.get(one)?.get(other), ways.get(other)?.get(one)];
      return other !== one && there && back ? { other, steps: [...there, ...back] } : [];
    });
    const names = [one, ...others.map(({ other }) => other)];
    const [shortest] = others.sort((a, b) => a.steps.length - b.steps.length);
    const isFirst = names.every((name) => name >= one);
    return shortest && isFirst ? { names, steps: shortest.steps } : [];
  });
}

const options = await extractOptions("./.dependency-cruiser.js");
const tsConfig = extractTsConfig("tsconfig.json");
const { output } = await cruise(["apps", "packages", "prisma"], options, {}, { tsConfig });
const cruised = /** @type {Cruised} */ (output);

const circles = circlesIn(siblingImports(cruised));
for (const { names, steps } of circles) {
  console.log([`  error no-folder-cycles: ${names.join(" ↔ ")}`, ...steps].join("\n      "));
}
const report = await format(cruised, { ...options, outputType: "err-long" });
console.log(report.output);
if (circles.length > 0 || report.exitCode !== 0) process.exitCode = 1;

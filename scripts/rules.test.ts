import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { root } from "./checkout/root.js";
import { tool } from "./checkout/run.js";

const CONFIGURATION = [
  ".dependency-cruiser.js",
  ".gitignore",
  "biome.json",
  "package.json",
  "scripts/game-core-purity.grit",
  "tsconfig.base.json",
  "tsconfig.json",
];
const SLOW = { timeout: 120_000 };

/** Runs a tool, with the project's own configuration, on a scratch tree of the given files. */
function checkTree(files, [node, ...args]) {
  const tree = mkdtempSync(join(tmpdir(), "playpath-rules-"));
  onTestFinished(() => rmSync(tree, { recursive: true }));
  for (const file of CONFIGURATION) cpSync(join(root, file), join(tree, file));
  for (const [file, text] of Object.entries(files)) {
    mkdirSync(dirname(join(tree, file)), { recursive: true });
    writeFileSync(join(tree, file), text);
  }
  const env = { ...process.env, NO_COLOR: "1", FORCE_COLOR: "0" };
  return spawnSync(node, args, { cwd: tree, env, encoding: "utf8" });
}

test("each breach of the import rules fails, and nothing else does", SLOW, () => {
  const imports = [
    ["apps/web", "../../packages/clinic/index", undefined],
    ["apps/web", "../../packages/ui/index", undefined],
    ["apps/web", "@/index", undefined],
    ["packages/clinic", "../../prisma/index", undefined],
    ["packages/clinic", "../game-core/index", undefined],
    ["apps/cli", "../realtime/index", "apps-stand-alone"],
    ["apps/cli", "@/index", "apps-stand-alone"],
    ["apps/web", "../../prisma/index", "only-clinic-queries"],
    ["apps/web", "../../prisma/src/generated/client", "only-clinic-queries"],
    ["apps/realtime", "pg", "only-clinic-queries"],
    ["apps/realtime", "@prisma/client", "only-clinic-queries"],
    ["apps/realtime", "../../packages/ui/index", "only-web-draws"],
    ["packages/clinic", "../../apps/web/index", "clinic-imports-downwards"],
    ["packages/ui", "../game-core/index", "foundations-stand-alone"],
    ["packages/game-core", "../clinic/index", "foundations-stand-alone"],
    ["prisma", "../packages/game-core/index", "foundations-stand-alone"],
    ["packages/game-core", "node:fs", "game-core-needs-no-node"],
    ["packages/game-core", "react", "game-core-needs-no-react"],
    ["packages/ui", "./missing", "no-unresolved"],
  ].map(([folder, target, rule], index) => ({ file: `${folder}/case-${index}.ts`, target, rule }));

  const { status, stdout } = checkTree(
    Object.fromEntries([
      ...imports.map(({ file, target }) => [file, `import "${target}";`]),
      ...imports.map(({ file }) => [`${dirname(file)}/index.ts`, ""]),
      ...["pg", "@prisma/client", "react"].map((name) => [`node_modules/${name}/index.js`, ""]),
      ["prisma/src/generated/client.ts", ""],
      ["apps/cli/egg.ts", 'import type { Hen } from "./hen"; export type Egg = Hen[];'],
      ["apps/cli/hen.ts", 'import type { Egg } from "./egg"; export type Hen = { lays: Egg };'],
    ]),
    [...tool("dependency-cruiser", "depcruise"), "apps", "packages", "prisma"],
  );

  const found = [...stdout.matchAll(/error ([\w-]+: \S+)/g)].map(([, breach]) => breach);
  const expected = imports.filter(({ rule }) => rule).map(({ rule, file }) => `${rule}: ${file}`);
  expect(found.sort()).toEqual([...expected, "no-cycles: apps/cli/egg.ts"].sort());
  expect(status).not.toBe(0);
});

test("the lint refuses the clock and Math.random in game-core's source alone", SLOW, () => {
  const uses = ["Math.random()", "Date.now()", "new Date()", "performance.now()", "new Date(0)"];
  const source = uses.map((use, index) => `export const use${index} = ${use};\n`).join("");
  const { status, stdout } = checkTree(
    {
      "packages/game-core/src/rules.ts": source,
      "packages/game-core/src/rules.test.ts": source.replaceAll("export const ", "const _"),
      "packages/clinic/src/rules.ts": source,
    },
    [...tool("@biomejs/biome", "biome"), "lint", "--reporter=github", "packages"],
  );

  const found = [...stdout.matchAll(/file=.*?(packages.*?),line=(\d+)/g)];
  expect(found.map(([, file, line]) => `${file.replaceAll("\\", "/")}:${line}`).sort()).toEqual(
    [1, 2, 3, 4].map((line) => `packages/game-core/src/rules.ts:${line}`),
  );
  expect(status).toBe(1);
});

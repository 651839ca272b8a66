import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, posix } from "node:path";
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
const CHECK_IMPORTS = join(root, "scripts/check-imports.js");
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

/** Each case is a file, what it imports, and the rule that this breaks, if any. */
function expectBreaches(cases, others = {}, alsoBroken = []) {
  const files = { ...others };
  for (const [file, target] of cases) {
    const isOurs = /^(apps|packages|prisma)\//.test(target);
    const path = isOurs ? `./${posix.relative(posix.dirname(file), target)}` : target;
    files[file] = `import "${path}";`;
    if (isOurs) files[`${target}.ts`] ??= "";
  }
  for (const folder of ["apps/cli/src", "packages/ui/src", "prisma/src"]) {
    files[`${folder}/empty.ts`] = "";
  }
  const { status, stdout } = checkTree(files, [process.execPath, CHECK_IMPORTS]);

  const found = [...stdout.matchAll(/error ([\w-]+: \S+)/g)].map(([, breach]) => breach);
  const expected = cases.flatMap(([file, , rule]) => (rule ? `${rule}: ${file}` : []));
  expect(found.sort()).toEqual([...expected, ...alsoBroken].sort());
  expect(status).toBe(found.length > 0 ? 1 : 0);
}

test("each breach of the rules between workspaces fails, and nothing else does", SLOW, () => {
  const cases = [
    ["apps/web", "packages/clinic/src/index"],
    ["apps/web", "packages/ui/src/index"],
    ["apps/web", "@/index"],
    ["packages/clinic/src", "prisma/src/index"],
    ["packages/clinic/src", "packages/game-core/src/index"],
    ["apps/cli/src", "apps/realtime/src/index", "apps-stand-alone"],
    ["apps/cli/src", "@/index", "apps-stand-alone"],
    ["apps/web", "prisma/src/index", "only-clinic-queries"],
    ["apps/web", "prisma/src/generated/client", "only-clinic-queries"],
    ["apps/realtime/src", "pg", "only-clinic-queries"],
    ["apps/realtime/src", "@prisma/client", "only-clinic-queries"],
    ["apps/realtime/src", "packages/ui/src/index", "only-web-draws"],
    ["packages/clinic/src", "apps/web/index", "clinic-imports-downwards"],
    ["packages/ui/src", "packages/game-core/src/index", "foundations-stand-alone"],
    ["packages/game-core/src", "packages/clinic/src/index", "foundations-stand-alone"],
    ["prisma/src", "packages/game-core/src/index", "foundations-stand-alone"],
    ["packages/game-core/src", "node:fs", "game-core-needs-no-node"],
    ["packages/game-core/src", "react", "game-core-needs-no-react"],
    ["packages/ui/src", "./missing", "no-unresolved"],
  ].map(([folder, ...rest], index) => [`${folder}/case-${index}.ts`, ...rest]);

  expectBreaches(
    cases,
    {
      "node_modules/pg/index.js": "",
      "node_modules/@prisma/client/index.js": "",
      "node_modules/react/index.js": "",
      "apps/cli/src/egg.ts": 'import type { Hen } from "./hen"; export type Egg = Hen[];',
      "apps/cli/src/hen.ts": 'import type { Egg } from "./egg"; export type Hen = { lays: Egg };',
    },
    // The breaches above also close circles between whole workspaces.
    [
      "no-cycles: apps/cli/src/egg.ts",
      "no-folder-cycles: apps/",
      "no-folder-cycles: packages/clinic/",
    ],
  );
});

test("a workspace's folders import only down the table of layers", SLOW, () => {
  const UPWARDS = "imports-run-downwards";
  const cases = [
    ["apps/web", "app", "messages/a"],
    ["apps/web", "staff/live", "activities/registry"],
    ["apps/web", "activities/one", "activities/one/results/a"],
    ["apps/web", "activities", "activities/one/a"],
    ["apps/web", "kits/cards", "learner/a", UPWARDS],
    ["apps/web", "staff", "club/a", UPWARDS],
    ["apps/web", "learner", "club/a", UPWARDS],
    ["apps/web", "shared", "server/router", "router-for-types-only"],
    ["apps/web", "activities/one", "activities/two/a", "activities-stand-alone"],
    ["apps/web", "activities/one", "activities/registry", "activities-stand-alone"],
    ["apps/web", "shared", "shared/testing/a", "source-needs-no-tests"],
    ["apps/web", "family", "shared/a", "folders-have-a-layer"],
    ["apps/cli/src", ".", "new/a", "folders-have-a-layer"],
    ["apps/cli/src", "backup", "start/a", UPWARDS],
    ["apps/realtime/src", "sockets", "rooms/a", UPWARDS],
    ["packages/clinic/src", "rooms", "club/a"],
    ["packages/clinic/src", "content", "learners/a", UPWARDS],
    ["packages/clinic/src", "play", "inputs", UPWARDS],
    ["packages/clinic/src", "testing", "index"],
    ["packages/game-core/src", "engine", "kits/cards/a", UPWARDS],
    ["packages/game-core/src", "club", "activities/one/a", UPWARDS],
    ["packages/game-core/src", "activities/one", "activities/two/a", "activities-stand-alone"],
    ["prisma/src", "base", "embedded/a", UPWARDS],
  ].map(([root, from, to, rule], index) => [
    posix.join(root, from, `case-${index}.ts`),
    `${root}/${to}`,
    rule,
  ]);

  expectBreaches(
    cases,
    {
      "apps/web/learner/api.ts": 'import type { Router } from "@/server/router";',
      "apps/web/shared/typed.ts": 'import type { Staff } from "@/staff/a";',
      "apps/web/staff/a.ts": "",
      "apps/web/shared/a.test.ts": 'import "@/staff/a";',
      "apps/web/family/a.ts": "",
      "packages/new/src/index.ts": "",
    },
    [
      `${UPWARDS}: apps/web/shared/typed.ts`,
      "folders-have-a-layer: apps/web/family/a.ts",
      "folders-have-a-layer: packages/new/src/index.ts",
    ],
  );
});

test("no two folders import each other, at any depth or by any way round", SLOW, () => {
  const within = (folder, imports) =>
    imports.map((ends) => ends.map((end, index) => `${folder}/${end}${index ? "" : ".ts"}`));
  const oneWay = within("apps/web/shared", [
    ["a/one", "b/one"],
    ["b/two", "loose"],
    ["b/deep/one", "c/one"],
    ["c/one.test", "a/two"],
  ]);
  expectBreaches(oneWay);

  // No file here lies on a cycle, and no two of these name each other's very folder.
  const deep = within("apps/web/staff", [
    ["a/x/one", "b/x/one"],
    ["b/y/one", "a/y/one"],
  ]);
  const roundabout = within("packages/clinic/src/content/drafts", [
    ["a/one", "b/one"],
    ["b/two", "loose"],
    ["loose", "a/two"],
  ]);
  expectBreaches([...oneWay, ...deep, ...roundabout], {}, [
    "no-folder-cycles: apps/web/staff/a/",
    "no-folder-cycles: packages/clinic/src/content/drafts/a/",
  ]);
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

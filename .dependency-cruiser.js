const WORKSPACE = "^(apps|packages|prisma)/";
const TEST = "\\.test\\.tsx?$";
const DATABASE_PACKAGES = "node_modules/(pg|pg-[^/]+|prisma|@prisma/[^/]+|@electric-sql/[^/]+)/";

/** @typedef {import("dependency-cruiser").IRegularForbiddenRuleType} Rule */

/** @type {(name: string, comment: string, from: Rule["from"], to: Rule["to"]) => Rule} */
const forbid = (name, comment, from, to) => ({ name, comment, severity: "error", from, to });

/** @type {import("dependency-cruiser").IConfiguration} */
export default {
  forbidden: [
    forbid(
      "no-cycles",
      "Modules never depend on themselves, even for types.",
      {},
      { circular: true },
    ),
    forbid(
      "no-unresolved",
      "An import that cannot be followed would escape every other rule.",
      {},
      { couldNotResolve: true },
    ),
    forbid(
      "apps-stand-alone",
      "Apps never import each other.",
      { path: "^apps/([^/]+)/" },
      { path: "^apps/", pathNot: "^apps/$1/" },
    ),
    forbid(
      "only-clinic-queries",
      "The database is reached through @playpath/clinic, which checks access.",
      { pathNot: "^(packages/clinic|prisma)/" },
      { path: ["^prisma/", DATABASE_PACKAGES] },
    ),
    forbid(
      "only-web-draws",
      "@playpath/ui is for the web app.",
      { pathNot: "^(apps/web|packages/ui)/" },
      { path: "^packages/ui/" },
    ),
    forbid(
      "clinic-imports-downwards",
      "Of the workspaces, clinic imports only the database and game-core.",
      { path: "^packages/clinic/" },
      { path: WORKSPACE, pathNot: "^(packages/(clinic|game-core)|prisma)/" },
    ),
    forbid(
      "foundations-stand-alone",
      "game-core, ui and the database import no other workspace.",
      { path: "^(packages/game-core|packages/ui|prisma)/" },
      { path: WORKSPACE, pathNot: "^$1/" },
    ),
    forbid(
      "game-core-needs-no-node",
      "The rules run in browsers too.",
      { path: "^packages/game-core/", pathNot: TEST },
      { dependencyTypes: ["core"] },
    ),
    forbid(
      "game-core-needs-no-react",
      "The rules run on the server and in simulations too.",
      { path: "^packages/game-core/" },
      { path: "node_modules/(@types/)?(react|react-[^/]+|next)/" },
    ),
  ],
  options: {
    // Excluding a path would also hide imports of it, so dependencies are only left unfollowed.
    doNotFollow: { path: ["node_modules", "^prisma/src/generated/"] },
    exclude: { path: ["^apps/[^/]+/(dist|\\.next|\\.turbo)/", "next-env\\.d\\.ts$"] },
    tsPreCompilationDeps: true,
    // For the web app's "@/" alias.
    tsConfig: { fileName: "tsconfig.json" },
    enhancedResolveOptions: {
      exportsFields: ["exports"],
      conditionNames: ["import", "require", "node", "default", "types"],
      mainFields: ["module", "main", "types"],
    },
  },
};

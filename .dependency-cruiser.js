/**
 * The house. In each workspace a folder imports only those that come after it, to its right or on
 * a line below. Folders joined by "|" never import each other. The files at the top are entry
 * points, which no folder imports.
 */
const LAYERS = {
  "apps/web": `
    app
    server worker
    staff|learner|club
    activities
    kits
    shared
    messages public`,
  "apps/cli/src": `
    start admin content roster steps
    demo simulate backup
    installation
    base`,
  "apps/realtime/src": `
    club supervision
    rooms
    sockets nodes
    base`,
  "packages/clinic/src": `
    jobs privacy live
    rooms club
    caseload recording
    programs
    outcomes
    play
    staff learners content
    auth files
    base telemetry`,
  "packages/game-core/src": `
    activities|club
    kits
    engine`,
  "packages/ui/src": "",
  "prisma/src": `
    authoring backup embedded
    migrations client
    generated base`,
};

const WORKSPACE = "^(apps|packages|prisma)/";
const TEST = "\\.test\\.tsx?$";
/** Tests and their helpers, which may reach into any folder of their workspace. */
export const TESTING = `${TEST}|/(testing|fixtures|access-walk)/|/testing\\.tsx?$`;
const ROUTER = "^apps/web/server/router\\.ts$";
const DATABASE_PACKAGES = "node_modules/(pg|pg-[^/]+|prisma|@prisma/[^/]+|@electric-sql/[^/]+)/";

/** @typedef {import("dependency-cruiser").IRegularForbiddenRuleType} Rule */

/** @type {(name: string, comment: string, from: Rule["from"], to: Rule["to"]) => Rule} */
const forbid = (name, comment, from, to) => ({ name, comment, severity: "error", from, to });

/** @param {string} layers */
const foldersIn = (layers) => layers.match(/[\w-]+/g) ?? [];

/** For each folder, a rule against all of its workspace but itself and those that come after it. */
const layerRules = Object.entries(LAYERS).flatMap(([root, layers]) =>
  layers
    .trim()
    .split(/\s+/)
    .flatMap((place, index, places) => {
      const after = foldersIn(places.slice(index + 1).join(" "));
      return foldersIn(place).map((folder) =>
        forbid(
          "imports-run-downwards",
          "A folder imports only those that come after it in the table of layers.",
          { path: `^${root}/${folder}/`, pathNot: TESTING },
          { path: `^${root}/`, pathNot: [`^${root}/(${[folder, ...after].join("|")})/`, ROUTER] },
        ),
      );
    }),
);

const UNPLACED = {
  path: "^(apps|packages|prisma/src)/",
  pathNot: Object.entries(LAYERS)
    .map(([root, layers]) => `^${root}/([^/]+$|(${foldersIn(layers).join("|")})/)`)
    .concat(TESTING, "node_modules"),
};

/** A file that has no place fails whether it imports, is imported or does neither. */
const placeRules = [
  [UNPLACED, {}],
  [{}, UNPLACED],
  [{ ...UNPLACED, orphan: true }, {}],
].map(([from = {}, to = {}]) =>
  forbid("folders-have-a-layer", "Add the workspace or folder to the table of layers.", from, to),
);

/** @type {import("dependency-cruiser").IConfiguration} */
export default {
  forbidden: [
    ...layerRules,
    ...placeRules,
    forbid(
      "router-for-types-only",
      "Below the server, the tRPC router is only a type.",
      { path: "^apps/web/", pathNot: ["^apps/web/(app|server)/", TESTING] },
      { path: ROUTER, dependencyTypesNot: ["type-only"] },
    ),
    forbid(
      "activities-stand-alone",
      "An activity imports neither another nor the registry. What two share belongs in a kit.",
      { path: "^(apps/web|packages/game-core/src)/activities/([^/]+)/", pathNot: TESTING },
      { path: "^$1/activities/", pathNot: "^$1/activities/$2/" },
    ),
    forbid(
      "source-needs-no-tests",
      "Tests and their helpers are outside the layers, so nothing may lean on them.",
      { path: "^(apps|packages|prisma/src)/", pathNot: TESTING },
      { path: TESTING, pathNot: "node_modules" },
    ),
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

// Knip finds tests, Next's routes and each package's exports by itself. The entries here are the
// files that something starts or serves by its path.

/** @type {import("knip").KnipConfig} */
export default {
  // Marks an export that is read off a module which a hook loads later, where knip cannot follow.
  tags: ["-lazy"],
  workspaces: {
    ".": {
      entry: [
        "bench/peers/*.js",
        "e2e/*/*.{cluster,engine}.ts",
        "scripts/{check-imports,dev}.js",
        "scripts/bundle/{cli,realtime,web}.js",
      ],
      playwright: { config: ["playwright.config.ts", "{bench,e2e/*}/playwright.config.ts"] },
      ignoreDependencies: [
        // Left out of the bundles, so the installed package must bring them.
        ...["@e965/xlsx", "@electric-sql/pglite", "@node-rs/argon2", "fs-native-extensions"],
        // Run by scripts/checkout, which finds them by name.
        ...["@biomejs/biome", "turbo", "typescript-native"],
        // The benchmark that compares them installs them for itself.
        ...["boardgame.io", "@colyseus/.+"],
        // Browser tests and benchmarks use the workspaces and their clients. Were the root to depend
        // on a workspace, Turborepo would rebuild everything at each change to it.
        ...["@playpath/clinic", "@playpath/game-core", "@trpc/client", "socket.io-client"],
      ],
    },
    "apps/cli": { entry: ["src/main.ts", "src/start/services/lifeline.ts"] },
    "apps/realtime": { entry: ["src/main.ts"] },
    "apps/web": {
      entry: [
        // The conformance tests add the example to the registries as they load them.
        "activities/example/{playable,staff}.tsx",
        "public/*.js",
        "server/messages.ts",
        "worker/play-worker.ts",
        "worker/tracker/main.ts",
      ],
      ignoreDependencies: [
        // The build takes the face models out of their files.
        "@mediapipe/face_(detection|mesh)",
        // Next brings and runs it.
        "postcss",
      ],
    },
    // A package exports what the other workspaces use, and no more.
    "packages/*": { includeEntryExports: true },
    "packages/game-core": {
      includeEntryExports: true,
      entry: ["src/activities/example/contract.ts"],
    },
    prisma: {
      includeEntryExports: true,
      entry: ["src/embedded/thread-main.ts", "src/testing/processes/*.ts"],
      // One generates the client, and the other is imported by what it generates.
      ignoreDependencies: ["prisma", "@prisma/client"],
    },
  },
};

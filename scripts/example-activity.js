// Only the conformance tests have the example activity. These are all the lines that it needs
// outside its own folders, as any new activity would: an import and an entry for each registry.

/** @type {Record<string, { opening: string, imports?: string, entry: string }>} */
const REGISTRY_LINES = {
  "packages/game-core/src/activities/registry.ts": {
    opening: "const CONTRACTS = {",
    imports: 'import { exampleContract } from "./example/contract";',
    entry: "example: exampleContract,",
  },
  "apps/web/activities/registry.tsx": {
    opening: "StaffActivity> = {",
    imports: 'import { staffExample } from "./example/staff";',
    entry: "example: staffExample,",
  },
  "apps/web/activities/playables.ts": {
    opening: "Listed>> = {",
    entry: `example: {
      hazard: null,
      title: () => "example.title",
      load: async () => (await import("./example/playable")).playableExample,
    },`,
  },
  "apps/web/activities/messages.ts": {
    opening: "activityMessages = {",
    imports: 'import example from "./example/messages.json";',
    entry: "...example,",
  },
};

/** @type {import("vitest/config").Plugin} */
export const registerExampleActivity = {
  name: "register-example-activity",
  enforce: "pre",
  transform(source, file) {
    const [, lines] = Object.entries(REGISTRY_LINES).find(([path]) => file.endsWith(path)) ?? [];
    if (!lines) return null;
    const { opening, imports = "", entry } = lines;
    if (!source.includes(opening)) throw new Error(`${file} has no "${opening}".`);
    return imports + source.replace(opening, opening + entry);
  },
};

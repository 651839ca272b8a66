import {
  BRIEF_FILE,
  conceptStringsFile,
  LOCALE_FILE,
  type OpenRelease,
} from "../../../engine/content/release";
import type { Brief } from "../brief-schema";
import { FEEDBACK_KEYS, picturesOf } from "../briefs";
import { conceptStringKeys } from "../content";
import { TEMPLATE_NAMES } from "../templates";
import { EXEMPLAR_ROLES } from "../vocabulary";

/** Made-up concepts, so that the rules are tested apart from any shipped content. */
export const CATEGORIES: Record<string, string[]> = {
  tree: ["oak", "elm", "fir", "yew"],
  tool: ["saw", "axe", "awl", "hoe"],
};

const DIFFICULTIES = [1, 1, 2, 2, 3];

const picture = (asset_key: string) => ({ asset_key, file: `images/${asset_key}.svg` });

export function testBrief(key: string): Brief {
  const [category = "", kin = []] =
    Object.entries(CATEGORIES).find(([, keys]) => keys.includes(key)) ?? [];
  const unrelated = Object.values(CATEGORIES)
    .flat()
    .filter((other) => !kin.includes(other));
  return {
    schema_version: 1,
    concept_key: key,
    concept_type: "object",
    category,
    licence: { name: "CC0-1.0", source: "Test data" },
    learning_nodes: ["identify", "choose", "request"],
    exemplars: EXEMPLAR_ROLES.map((role) => ({
      ...picture(`${key}_${role}`),
      role,
      also_shows: [],
    })),
    foils: [picture(`${key}_foil`)],
    symbol: picture(`${key}_symbol`),
    distractors: { unrelated, same_category: kin.filter((other) => other !== key) },
    routine: {
      key: "chores",
      steps: ["choose", "request"].map((step) => ({
        key: step,
        node_key: step,
        scene: { ...picture(`${key}_scene_${step}`), also_shows: [] },
        alternatives: unrelated.slice(0, 1),
      })),
    },
    games: TEMPLATE_NAMES.map((template, index) => ({
      game_key: `${key}_${template}`,
      template,
      purpose: template,
      difficulty: DIFFICULTIES[index] ?? 1,
      node_key: "identify",
      responses: ["touch"],
    })),
  };
}

const stringsFor = (keys: string[]) => Object.fromEntries(keys.map((key) => [key, `(${key})`]));

export const releaseOf = (brief: Brief): OpenRelease => ({
  kind: "concept",
  key: brief.concept_key,
  checksum: brief.concept_key,
  files: Object.fromEntries(picturesOf(brief).map(({ file }) => [file, `sha of ${file}`])),
  documents: {
    [BRIEF_FILE]: brief,
    [conceptStringsFile("en")]: stringsFor(conceptStringKeys(brief)),
  },
});

export const testLibrary = (): OpenRelease[] => [
  {
    kind: "locale",
    key: "en",
    checksum: "en",
    files: {},
    documents: { [LOCALE_FILE]: stringsFor(Object.values(FEEDBACK_KEYS)) },
  },
  ...Object.values(CATEGORIES).flat().map(testBrief).map(releaseOf),
];

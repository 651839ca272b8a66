import { groupBy, type OpenRelease } from "@playpath/game-core";
import { briefIn, type Game, stringKey } from "@playpath/game-core/language";
import { languagesIn } from "../folder/release-check";
import { STAFF_LANGUAGE } from "../library";
import type { ConceptDocument } from "./document";
import { categoryFrom, type NewConceptInput } from "./inputs";

/** Four cards need three. The rest are for learners who must not be shown some of them. */
const UNRELATED = 6;
const RELATED = 3;
const ALTERNATIVES = 2;

const POINTING = ["touch", "pointing", "eye_gaze"] as const;
const IDENTIFY = "identify_familiar_object";
const REQUEST = "request_desired_object";

const GAMES: Record<string, Omit<Game, "game_key">> = {
  find: {
    template: "single_choice",
    purpose: "identify",
    difficulty: 1,
    node_key: IDENTIFY,
    responses: [...POINTING, "aac"],
  },
  match: {
    template: "image_match",
    purpose: "match",
    difficulty: 1,
    node_key: "match_object_to_photo",
    responses: [...POINTING],
  },
  discriminate: {
    template: "discrimination",
    purpose: "discriminate",
    difficulty: 2,
    node_key: IDENTIFY,
    responses: [...POINTING, "aac"],
  },
  use: {
    template: "natural_routine",
    purpose: "functional_use",
    difficulty: 2,
    node_key: REQUEST,
    responses: ["gesture", "aac", "sign", "vocalisation", "speech", "observed"],
  },
  novel: {
    template: "probe",
    purpose: "generalisation",
    difficulty: 3,
    node_key: "recognize_familiar_object",
    responses: [...POINTING, "aac", "gesture", "speech"],
  },
};

const familyOf = (category: string) => category.split(".")[0] ?? category;

/** One from each category in turn. Those with a foil, and with the most languages, go first. */
function distractorsFor(category: string, concepts: readonly OpenRelease[]) {
  const ranked = concepts
    .map((release) => ({ ...briefIn(release), languages: languagesIn(release).length }))
    .sort(
      (a, b) => Math.sign(b.foils.length) - Math.sign(a.foils.length) || b.languages - a.languages,
    );
  const others = ranked.filter((one) => familyOf(one.category) !== familyOf(category));
  const inTurn = groupBy(others, (one) => one.category)
    .flatMap(({ items }) => items.map((brief, turn) => ({ ...brief, turn })))
    .sort((a, b) => Math.sign(b.foils.length) - Math.sign(a.foils.length) || a.turn - b.turn);
  const keysOf = (some: typeof ranked, count: number) =>
    some.slice(0, count).map(({ concept_key }) => concept_key);
  const related = ranked.filter((one) => one.category === category);
  return { unrelated: keysOf(inTurn, UNRELATED), same_category: keysOf(related, RELATED) };
}

/** Every sentence that follows from the name. The hint and the routine need a person. */
function sentencesFor(key: string, name: string, games: readonly Game[]) {
  const word = /^\p{Lu}\P{Lu}*$/u.test(name) ? name.toLowerCase() : name;
  const instructions: Partial<Record<Game["template"], string>> = {
    single_choice: `Find the ${word}.`,
    image_match: "Find the one that goes with this picture.",
    discrimination: `Which one is the ${word}?`,
    probe: `Find the ${word}.`,
  };
  return Object.fromEntries([
    [stringKey.label(key), { text: name.replace(/^\p{Ll}(?!\p{Lu})/u, (a) => a.toUpperCase()) }],
    [stringKey.model(key), { text: `This is the ${word}.` }],
    [stringKey.given(key), { text: `Here is your ${word}.` }],
    ...games.flatMap((game) => {
      const text = instructions[game.template];
      return text ? [[stringKey.instruction(key, game), { text }]] : [];
    }),
  ]);
}

/** A concept that lacks only its six pictures and two sentences. */
export function newConceptDocument(
  { key, name, ...input }: NewConceptInput & { key: string },
  concepts: readonly OpenRelease[],
  clinicName: string,
): ConceptDocument {
  const category = categoryFrom(input.category);
  const games = Object.entries(GAMES).map(([id, game]) => ({ game_key: `${key}_${id}`, ...game }));
  const distractors = distractorsFor(category, concepts);
  const alternatives = [...distractors.same_category, ...distractors.unrelated];
  return {
    kind: "concept",
    concept_type: "object",
    category,
    licence: { name: "For this clinic’s own use", source: `Added by ${clinicName}` },
    learning_nodes: [...new Set(games.map(({ node_key }) => node_key))],
    exemplars: [],
    foils: [],
    symbol: null,
    distractors,
    routine: {
      key: `${key}_routine`,
      steps: [
        {
          key: "step_1",
          node_key: REQUEST,
          scene: null,
          alternatives: alternatives.slice(0, ALTERNATIVES),
        },
      ],
    },
    games,
    words: { [STAFF_LANGUAGE]: sentencesFor(key, name, games) },
  };
}

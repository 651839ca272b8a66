import {
  BRIEF_FILE,
  conceptStringsFile,
  extensionOf,
  groupBy,
  guaranteed,
  type OpenRelease,
} from "@playpath/game-core";
import {
  type Brief,
  briefIn,
  type Game,
  type Picture,
  stringKey,
  stringsIn,
  TEMPLATES,
  templateOf,
} from "@playpath/game-core/language";
import { languagesIn, STAFF_LANGUAGE } from "../folder/release-check";
import { type ConceptDocument, type DraftPicture, fileName, sha256InName } from "./document";
import { categoryFrom, type NewConceptInput } from "./inputs";
import { assemble, linesOf, recordingsOf, stringsOf } from "./library";

/** Four cards need three. The rest are for learners who must not be shown some of them. */
const UNRELATED = 6;
const RELATED = 3;
const ALTERNATIVES = 2;

const REQUEST = "request_desired_object";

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
  return Object.fromEntries([
    [stringKey.label(key), { text: name.replace(/^\p{Ll}(?!\p{Lu})/u, (a) => a.toUpperCase()) }],
    [stringKey.model(key), { text: `This is the ${word}.` }],
    [stringKey.given(key), { text: `Here is your ${word}.` }],
    ...games.flatMap((game) => {
      const text = templateOf(game).starter.instruction?.(word);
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
  const games = TEMPLATES.map(({ name: template, starter }) => {
    const { key: ending, instruction: _instruction, ...game } = starter;
    return { game_key: `${key}_${ending}`, template, ...game };
  });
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

const everydayPicture = <T extends { role: string }>(exemplars: readonly T[]) =>
  exemplars.find(({ role }) => role === "natural_context");

export function conceptDocumentOf(release: OpenRelease): ConceptDocument {
  const { schema_version: _version, concept_key: _key, ...brief } = briefIn(release);
  const stored = <T extends Picture>(picture: T): T => ({
    ...picture,
    file: fileName({
      sha256: guaranteed(release.files[picture.file], picture.file),
      extension: extensionOf(picture.file),
    }),
  });
  const exemplars = brief.exemplars.map(stored);
  const steps = brief.routine.steps.map((step) => {
    const scene = stored(step.scene);
    return { ...step, scene: scene.file === everydayPicture(exemplars)?.file ? null : scene };
  });
  return {
    ...brief,
    kind: "concept",
    exemplars,
    foils: brief.foils.map(stored),
    symbol: brief.symbol ? stored(brief.symbol) : null,
    routine: { ...brief.routine, steps },
    words: Object.fromEntries(
      languagesIn(release).map((one) => [one, linesOf(release, one, stringsIn(release, one))]),
    ),
  };
}

/** A language that has been released stays, because learners may be playing in it. */
const languagesOf = ({ words }: ConceptDocument, from: OpenRelease | undefined) => [
  ...new Set([
    STAFF_LANGUAGE,
    ...(from ? languagesIn(from) : []),
    ...Object.keys(words).filter((one) => Object.keys(stringsOf(words[one])).length > 0),
  ]),
];

export function assembleConcept(key: string, document: ConceptDocument, from?: OpenRelease) {
  const { concept_type, category, licence, learning_nodes, distractors, routine } = document;
  const media: Record<string, string> = {};
  function placed<T extends DraftPicture>(picture: T): T {
    const path = `images/${picture.asset_key}.${extensionOf(picture.file)}`;
    media[path] = sha256InName(picture.file);
    return { ...picture, file: path };
  }
  function borrowedScene(step: string): Picture {
    const asset_key = `${key}_scene_${step}`;
    const everyday = everydayPicture(document.exemplars);
    return everyday
      ? placed({ asset_key, file: everyday.file, also_shows: everyday.also_shows })
      : { asset_key, file: `images/${asset_key}.webp` };
  }

  const brief: Brief = {
    schema_version: 1,
    concept_key: key,
    concept_type,
    category,
    licence,
    learning_nodes,
    exemplars: document.exemplars.map(placed),
    foils: document.foils.map(placed),
    ...(document.symbol && { symbol: placed(document.symbol) }),
    distractors,
    routine: {
      key: routine.key,
      steps: routine.steps.map((step) => ({
        ...step,
        scene: step.scene ? placed(step.scene) : borrowedScene(step.key),
      })),
    },
    games: document.games,
  };
  const documents: Record<string, unknown> = { [BRIEF_FILE]: brief };
  for (const language of languagesOf(document, from)) {
    documents[conceptStringsFile(language)] = stringsOf(document.words[language]);
    Object.assign(media, recordingsOf(document.words[language], language));
  }
  return assemble({ kind: "concept", key }, documents, media, from);
}

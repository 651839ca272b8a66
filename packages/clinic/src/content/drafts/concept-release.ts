import {
  BRIEF_FILE,
  conceptStringsFile,
  extensionOf,
  guaranteed,
  type OpenRelease,
} from "@playpath/game-core";
import { type Brief, briefIn, type Picture, stringsIn } from "@playpath/game-core/language";
import { languagesIn } from "../folder/release-check";
import { STAFF_LANGUAGE } from "../library";
import { assemble, linesOf, recordingsOf, stringsOf } from "./assembly";
import { type ConceptDocument, type DraftPicture, fileName, sha256Of } from "./document";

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
export const languagesOf = ({ words }: ConceptDocument, from: OpenRelease | undefined) => [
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
    media[path] = sha256Of(picture.file);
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

import { conceptStringsFile, describeProblem, type OpenRelease } from "@playpath/game-core";
import { concepts } from "@playpath/game-core/concepts";
import {
  briefIn,
  conceptStringKeys,
  defaultSettings,
  stringsIn,
} from "@playpath/game-core/language";
import { backendOf, type StaffActor } from "../../auth/actor";
import { Refusal } from "../../base/refusal";
import { STAFF_LANGUAGE } from "../library";
import type { Drafted } from "./appraisal";
import { briefFindings } from "./concept-checklist";
import { assembleConcept } from "./concept-release";
import type { PreviewDraftInput } from "./inputs";
import { partsOf } from "./language-parts";
import { assembleLanguage } from "./language-release";
import { openDraft } from "./storage";
import { type Find, findingFirst, openWorkshop, tryGame, type Workshop } from "./workshop";

const UNWRITTEN = "…";

function releasesIn({ key, document }: Drafted, workshop: Workshop): OpenRelease[] {
  if (document.kind === "locale") {
    return assembleLanguage(key, document, partsOf(key, workshop), workshop);
  }
  const release = assembleConcept(key, document, workshop.findLatest("concept", key));
  if (briefFindings(release, document).some(({ code }) => code === "no_picture")) {
    throw new Refusal("invalid", "Add all six pictures, and the games can be tried here.");
  }
  return [release];
}

/** So that unfinished work can be tried. A learner is never given English for a missing string. */
function filledWithEnglish(
  release: OpenRelease,
  language: string,
  english: OpenRelease | undefined,
) {
  const { kind, key, checksum, files } = release;
  const gaps =
    kind === "locale"
      ? (english?.documents ?? {})
      : {
          [conceptStringsFile(language)]: {
            ...Object.fromEntries(
              conceptStringKeys(briefIn(release)).map((one) => [one, UNWRITTEN]),
            ),
            ...stringsIn(release, STAFF_LANGUAGE),
          },
        };
  const documents = { ...release.documents };
  for (const [path, strings] of Object.entries(gaps)) {
    documents[path] = Object.assign({}, strings, documents[path]);
  }
  return { kind, key, checksum, files, documents };
}

/** One game as a learner would meet it, were the draft released. */
export async function previewDraft(actor: StaffActor, input: PreviewDraftInput) {
  const { concept, language, template } = input;
  const { db } = backendOf(actor);
  const draft = await openDraft(db, actor, input.draftId);
  const workshop = await openWorkshop(db, actor);
  const drafted = findingFirst(releasesIn(draft, workshop), workshop.find);
  const find: Find = (kind, key) => {
    const release = drafted(kind, key);
    return release && filledWithEnglish(release, language, workshop.english);
  };

  const locale = find("locale", language);
  const loaded = tryGame(find, concept, template, language);
  if (!loaded.ok || !locale) {
    const causes = loaded.ok ? [] : new Set(loaded.problem.map(describeProblem));
    throw new Refusal("invalid", `This game cannot be played yet. ${[...causes].join("; ")}`);
  }
  return {
    settings: defaultSettings(template, [concept]),
    progress: concepts.initialProgress,
    content: loaded.value.content,
    locale,
  };
}

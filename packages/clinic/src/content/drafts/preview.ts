import { conceptStringsFile, describeProblem, type OpenRelease } from "@playpath/game-core";
import {
  briefIn,
  conceptStringKeys,
  defaultSettings,
  stringsIn,
} from "@playpath/game-core/language";
import { activityPlaying } from "@playpath/game-core/schemas";
import { backendOf, type StaffActor } from "../../auth/actor";
import { invalid } from "../../base/refusal";
import { STAFF_LANGUAGE } from "../folder/release-check";
import { type Find, findingIn, tryGame } from "../releases";
import { assembleConcept } from "./concept";
import { briefFindings } from "./concept-checklist";
import type { PreviewDraftInput } from "./inputs";
import { assembleLanguage, partsOf } from "./language";
import { type Library, openLibrary } from "./library";
import type { Drafted } from "./release";
import { openDraft } from "./storage";

const UNWRITTEN = "…";

function releasesIn({ key, document }: Drafted, library: Library): OpenRelease[] {
  if (document.kind === "locale") {
    return assembleLanguage(key, document, partsOf(key, library), library);
  }
  const release = assembleConcept(key, document, library.findLatest("concept", key));
  if (briefFindings(release, document).some(({ code }) => code === "no_picture")) {
    throw invalid("Add all six pictures, and the games can be tried here.");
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
  const library = await openLibrary(db, actor);
  const drafted = findingIn(releasesIn(draft, library), library.find);
  const find: Find = (kind, key) => {
    const release = drafted(kind, key);
    return release && filledWithEnglish(release, language, library.english);
  };

  const locale = find("locale", language);
  const loaded = tryGame(find, concept, template, language);
  if (!loaded.ok || !locale) {
    const causes = loaded.ok ? [] : new Set(loaded.problem.map(describeProblem));
    throw invalid(`This game cannot be played yet. ${[...causes].join("; ")}`);
  }
  return {
    activity: activityPlaying(template).activity,
    settings: defaultSettings(template, [concept]),
    content: loaded.value.content,
    locale,
  };
}

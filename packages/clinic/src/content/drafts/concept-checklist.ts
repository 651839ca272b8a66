import { describeProblem, extensionOf, type OpenRelease } from "@playpath/game-core";
import {
  briefIn,
  companionsOf,
  FIRST_TEMPLATE,
  gapsIn,
  scoringOf,
} from "@playpath/game-core/language";
import { briefSchema } from "@playpath/game-core/schemas";
import type { z } from "zod";
import { languagesIn, STAFF_LANGUAGE } from "../folder/release-check";
import { type Find, findingIn, problemsPlaying, tryGame } from "../releases";
import { conceptDocumentOf } from "./concept";
import { type ConceptDocument, type DraftPicture, draftPictures, sha256InName } from "./document";
import {
  aboutWords,
  advice,
  blocker,
  type Finding,
  staleInConcept,
  staleRecordings,
} from "./findings";
import type { Library } from "./library";
import { isSame } from "./merge";

const DISTRACTORS = { section: "distractors" } as const;

/** Says where an issue of the brief's own schema is put right. */
function placeIssue(issue: z.core.$ZodIssue, document: ConceptDocument): Finding {
  const [part, within, index, last] = issue.path;
  const role = issue.code === "custom" && issue.params?.role;
  if (role) return blocker("no_picture", { field: { section: "pictures", key: role } });
  if (part === "category")
    return blocker("no_category", { field: { section: "details", key: part } });
  if (part === "licence") {
    return blocker("no_licence", { field: { section: "details", key: String(within) } });
  }
  if (part === "distractors") return blocker("no_distractors", { field: DISTRACTORS });
  if (last === "alternatives") {
    const key = document.routine.steps[Number(index)]?.key;
    return blocker("no_alternatives", { field: { section: "routine", key } });
  }
  return blocker("invalid", { detail: [issue.path.join("."), issue.message].join(" ").trim() });
}

export const briefFindings = (release: OpenRelease, document: ConceptDocument) =>
  (briefSchema.safeParse(briefIn(release)).error?.issues ?? []).map((issue) =>
    placeIssue(issue, document),
  );

/**
 * A probe with a picture that has been seen would be reported as generalisation: one that this or
 * an earlier release shows in another use, or under another key, by which exposures are counted.
 */
export function repeatedPictures(key: string, document: ConceptDocument, { history }: Library) {
  const isProbe = (picture: object) => "role" in picture && picture.role === "unfamiliar";
  const shown = [
    document,
    ...history.filter((one) => one.key === key).map(conceptDocumentOf),
  ].flatMap(draftPictures);
  return document.exemplars
    .filter(isProbe)
    .filter(({ file, asset_key }) =>
      shown.some((one) => one.file === file && (one.asset_key !== asset_key || !isProbe(one))),
    )
    .slice(0, 1)
    .map(() => blocker("repeated_picture", { field: { section: "pictures", key: "unfamiliar" } }));
}

const cardsOf = ({ exemplars, foils, symbol }: ConceptDocument) => [
  ...exemplars,
  ...foils,
  ...(symbol ? [symbol] : []),
];

const slotOf = ({ role }: DraftPicture & { role?: string }) =>
  ({ section: "pictures", key: role }) as const;

/** Two right answers to one picture would pass for knowing two. A probe's has a check of its own. */
export function picturesUsedTwice(document: ConceptDocument): Finding[] {
  const exemplars = document.exemplars.filter(({ role }) => role !== "unfamiliar");
  const cards = cardsOf({ ...document, exemplars });
  const again = cards.find(({ file }, at) => cards.findIndex((one) => one.file === file) < at);
  return again ? [blocker("picture_twice", { field: slotOf(again) })] : [];
}

/** One picture under two concepts could be both the answer and a distractor. */
const picturesOfOthers = (key: string, document: ConceptDocument, { concepts }: Library) =>
  cardsOf(document)
    .flatMap((card) => {
      const owner = concepts.find(
        (other) =>
          other.key !== key && Object.values(other.files).includes(sha256InName(card.file)),
      );
      return owner ? blocker("others_picture", { field: slotOf(card), concepts: [owner.key] }) : [];
    })
    .slice(0, 1);

/** Deals every game, and those of every concept that shows this one. `alongside` are released with it. */
export function dealingFindings(
  release: OpenRelease,
  library: Library,
  alongside: readonly OpenRelease[] = [],
): Finding[] {
  const find = findingIn([release, ...alongside], library.find);
  const own = problemsPlaying(find, release).flatMap((problem): Finding[] => {
    if (problem.code === "too_few_distractors") {
      const code = scoringOf(problem) === "probe" ? "no_foils" : "too_few_distractors";
      return [blocker(code, { field: DISTRACTORS })];
    }
    if (problem.code === "missing_release" && problem.subject === "concept") {
      return [blocker("lost_companion", { field: DISTRACTORS, concepts: [problem.release] })];
    }
    const listed = problem.code === "missing_words" && problem.release === release.key;
    return listed ? [] : [blocker("invalid", { detail: describeProblem(problem) })];
  });
  if (gapsIn(release, STAFF_LANGUAGE).strings.length > 0) return own;

  const broken = library.concepts
    .filter((other) => find("concept", other.key)?.checksum === other.checksum)
    .filter((other) => companionsOf(briefIn(other)).includes(release.key))
    .filter((other) => problemsPlaying(find, other).length > 0)
    .filter((other) => problemsPlaying(library.find, other).length === 0)
    .map(({ key }) => key);
  const field = { section: "pictures" } as const;
  return broken.length > 0 ? [...own, blocker("breaks_other", { field, concepts: broken })] : own;
}

function languageFindings(release: OpenRelease, language: string, library: Library): Finding[] {
  const field = { section: "words", group: language } as const;
  if (!languagesIn(release).includes(language)) return [advice("language_left_out", { field })];
  const concepts = companionsOf(briefIn(release)).filter((key) => {
    const companion = library.find("concept", key);
    return companion && !languagesIn(companion).includes(language);
  });
  if (concepts.length === 0) return [];
  const playsNow = tryGame(library.find, release.key, FIRST_TEMPLATE.name, language).ok;
  const report = playsNow ? blocker : advice;
  return [report("untranslated_companions", { field: DISTRACTORS, concepts, detail: language })];
}

function pictureAdvice(document: ConceptDocument, from: OpenRelease | undefined, find: Find) {
  const isDrawing = ({ file }: { file: string }) => extensionOf(file) === "svg";
  const besideDrawings = document.distractors.unrelated.some((key) => {
    const other = find("concept", key);
    return other && briefIn(other).exemplars.every(isDrawing);
  });
  const before = from && conceptDocumentOf(from);
  const isNew = ({ file }: { file: string }) =>
    before && draftPictures(before).every((old) => old.file !== file);
  const borrowing = document.routine.steps.find(({ scene }) => !scene);
  const unchecked = document.routine.steps.find(({ scene }) => scene && !scene.also_shows);
  return [
    unchecked && advice("unchecked_scene", { field: { section: "routine", key: unchecked.key } }),
    borrowing && advice("borrowed_scene", { field: { section: "routine", key: borrowing.key } }),
    besideDrawings &&
      !document.exemplars.every(isDrawing) &&
      advice("mixed_styles", { field: DISTRACTORS }),
    draftPictures(document).some(isNew) &&
      isSame(before?.licence, document.licence) &&
      advice("licence_unchanged", { field: { section: "details", key: "source" } }),
  ].filter((finding) => !!finding);
}

/** The checks that a shipped folder passes, each placed at its field, and then some advice. */
export function conceptChecklist(
  release: OpenRelease,
  document: ConceptDocument,
  library: Library,
): Finding[] {
  const inBrief = briefFindings(release, document);
  const from = library.findLatest("concept", release.key);
  const findings = [
    ...inBrief,
    ...repeatedPictures(release.key, document, library),
    ...picturesUsedTwice(document),
    ...picturesOfOthers(release.key, document, library),
    ...languagesIn(release).flatMap((language) => [
      ...aboutWords(blocker("no_words"), language, gapsIn(release, language).strings),
      ...staleRecordings(language, document.words[language]),
    ]),
    ...staleInConcept(document, from),
    ...(inBrief.length === 0 ? dealingFindings(release, library) : []),
    ...library.languages.flatMap((language) => languageFindings(release, language, library)),
    ...pictureAdvice(document, from, library.find),
  ];
  return findings.filter((one, at) => findings.findIndex((other) => isSame(one, other)) === at);
}

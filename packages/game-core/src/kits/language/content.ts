import type { ContentRequest, LoadedContent } from "../../engine/content/loading";
import type { ContentProblem } from "../../engine/content/problem";
import { type OpenRelease, recordingsIn, type Strings } from "../../engine/content/release";
import type { Result } from "../../engine/result";
import type { Brief } from "./brief-schema";
import {
  type Briefs,
  briefIn,
  briefOf,
  companionsOf,
  exemplarsIn,
  FEEDBACK_KEYS,
  findGame,
  picturesIn,
  picturesOf,
  stringKey,
  stringsIn,
  withoutConcepts,
} from "./briefs";
import type { ConceptSettings } from "./schemas";
import { levelsOf } from "./teaching";
import { templateOf } from "./templates";

export interface ConceptContent {
  readonly language: string;
  readonly briefs: Briefs;
  /** The locale's strings and those of every concept. */
  readonly strings: Strings;
  /** The SHA-256 of each picture, by its asset key. */
  readonly pictures: Readonly<Record<string, string>>;
  /** The SHA-256 of each recording, by the key of the string that it says. */
  readonly recordings?: Readonly<Record<string, string>>;
}

interface Worded extends Pick<Brief, "concept_key" | "games"> {
  readonly routine: { readonly steps: readonly { key: string }[] };
}

/** The strings that a concept must have in each of its languages. */
export function conceptStringKeys({ concept_key: concept, games, routine }: Worded): string[] {
  return [
    stringKey.label(concept),
    stringKey.verbalCue(concept),
    stringKey.model(concept),
    stringKey.given(concept),
    ...routine.steps.map((step) => stringKey.routineStep(concept, step.key)),
    ...games.flatMap((game) => templateOf(game).strings(concept, game)),
  ];
}

/** The paths of the pictures, and the keys of the strings, that a release lacks in one language. */
export function gapsIn(release: OpenRelease, language: string) {
  const brief = release.kind === "concept" ? briefIn(release) : null;
  const strings = stringsIn(release, language);
  const files = new Set(brief ? picturesOf(brief).map((picture) => picture.file) : []);
  const keys = brief ? conceptStringKeys(brief) : Object.values(FEEDBACK_KEYS);
  return {
    files: [...files].filter((file) => !release.files[file]),
    strings: keys.filter((key) => !strings[key]),
  };
}

const problemWith = (release: string, code: ContentProblem["code"], subject = "") => ({
  code,
  release,
  subject,
});

function gapProblems(release: OpenRelease, language: string): ContentProblem[] {
  const { files, strings } = gapsIn(release, language);
  return [
    ...files.map((file) => problemWith(release.key, "missing_file", file)),
    ...(strings.length > 0 ? [problemWith(release.key, "missing_words", language)] : []),
  ];
}

const ESSENTIAL_ROLES = ["isolated", "variation", "unfamiliar"] as const;

/** Tries every picture at every level, so that no later deal can come up short. */
export function dealingProblems(
  briefs: Briefs,
  settings: ConceptSettings,
  key: string,
): ContentProblem[] {
  const target = briefOf(briefs, key);
  const game = findGame(target, settings.template);
  if (!game) return [problemWith(key, "missing_game", settings.template)];
  if (settings.instructionForm === "symbol" && !target.symbol) {
    return [problemWith(key, "missing_symbol")];
  }
  if (ESSENTIAL_ROLES.some((role) => exemplarsIn(target, [role]).length === 0)) {
    return [problemWith(key, "shows_excluded")];
  }
  const short = levelsOf(settings).find((level) =>
    templateOf(settings)
      .items({ ...settings, briefs, target, game, level })
      .some(({ exemplars, distractors }) =>
        exemplars.some(
          (exemplar) => distractors(exemplar, (tier) => tier).length < level.fieldSize - 1,
        ),
      ),
  );
  return short ? [problemWith(key, "too_few_distractors", `${short.fieldSize}`)] : [];
}

export function loadContent({
  settings,
  language,
  find,
}: ContentRequest<ConceptSettings>): Result<LoadedContent<ConceptContent>, ContentProblem[]> {
  if (settings.targets.length === 0) {
    return { ok: false, problem: [problemWith("targets", "no_targets")] };
  }
  const briefFor = (release: OpenRelease) => withoutConcepts(briefIn(release), settings.excluded);
  const companions = settings.targets.flatMap((key) => {
    const release = find("concept", key);
    return release ? companionsOf(briefFor(release)) : [];
  });
  const wanted = [
    { kind: "locale" as const, key: language },
    ...[...new Set([...settings.targets, ...companions])]
      .sort()
      .map((key) => ({ kind: "concept" as const, key })),
  ].map((ref) => ({ ...ref, release: find(ref.kind, ref.key) }));

  const gaps = wanted.flatMap(({ kind, key, release }): ContentProblem[] =>
    release ? gapProblems(release, language) : [problemWith(key, "missing_release", kind)],
  );
  if (gaps.length > 0) return { ok: false, problem: gaps };

  const releases = wanted.flatMap(({ release }) => release ?? []);
  const concepts = releases.filter((release) => release.kind === "concept");
  const briefs = Object.fromEntries(concepts.map((release) => [release.key, briefFor(release)]));
  const problem = settings.targets.flatMap((key) => dealingProblems(briefs, settings, key));
  if (problem.length > 0) return { ok: false, problem };

  const content: ConceptContent = {
    language,
    briefs,
    strings: Object.assign({}, ...releases.map((release) => stringsIn(release, language))),
    pictures: Object.assign({}, ...concepts.map(picturesIn)),
    recordings: Object.fromEntries(
      releases
        .flatMap((release) => recordingsIn(release, language))
        .map(({ stringKey, sha256 }) => [stringKey, sha256]),
    ),
  };
  return { ok: true, value: { content, releases } };
}

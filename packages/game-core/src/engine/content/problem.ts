/** Why content cannot be played. `release` is a concept or language key. */
export interface ContentProblem {
  readonly code: keyof typeof DESCRIPTIONS;
  readonly release: string;
  readonly subject: string;
}

function languageName(tag: string) {
  try {
    return new Intl.DisplayNames("en", { type: "language" }).of(tag);
  } catch {
    // It was asked for by something that is no language tag.
    return tag;
  }
}

const DESCRIPTIONS = {
  missing_release: (kind: string) => `this ${kind === "locale" ? "language" : kind} is missing`,
  missing_file: (path: string) => `${path} is missing`,
  bad_checksum: (path: string) => `${path} does not match its checksum`,
  missing_words: (language: string) => `it lacks its words in ${languageName(language)}`,
  missing_activity: () => "this language has no words for this activity",
  missing_game: () => "it does not have this game",
  missing_symbol: () => "it has no symbol to give the instruction with",
  no_targets: () => "every one is excluded for this learner",
  shows_excluded: () => "its plain pictures show something that is excluded for this learner",
  too_few_distractors: (fieldSize: string) => `it has too few distractors for ${fieldSize} cards`,
};

/** For operators and staff. Learner screens show a string from their locale instead. */
export const describeProblem = ({ code, release, subject }: ContentProblem) =>
  `${release}: ${DESCRIPTIONS[code](subject)}`;

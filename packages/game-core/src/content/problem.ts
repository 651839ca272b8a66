/** Why content cannot be played. `release` is a concept or language key. */
export interface ContentProblem {
  readonly code: keyof typeof DESCRIPTIONS;
  readonly release: string;
  readonly subject: string;
}

const DESCRIPTIONS = {
  missing_release: (kind: string) => `this ${kind} is missing`,
  missing_file: (path: string) => `${path} is missing`,
  bad_checksum: (path: string) => `${path} does not match its checksum`,
  missing_string: (key: string) => `the string ${key} is missing`,
  missing_game: (template: string) => `it has no ${template} game`,
  missing_symbol: () => "it has no symbol to give the instruction with",
  no_targets: () => "every one is excluded for this learner",
  shows_excluded: () => "its plain pictures show something that is excluded for this learner",
  too_few_distractors: (fieldSize: string) => `it has too few distractors for ${fieldSize} cards`,
};

/** For operators and staff. Learner screens show a string from their locale instead. */
export const describeProblem = ({ code, release, subject }: ContentProblem) =>
  `${release}: ${DESCRIPTIONS[code](subject)}`;

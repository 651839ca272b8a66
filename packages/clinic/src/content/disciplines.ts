// Forms use these lists too, so this file must not import the database.
import type { ReleaseRef } from "@playpath/game-core";

export const DISCIPLINES = [
  "slp",
  "accessibility",
  "cultural_language",
  "safeguarding",
  "privacy",
  "technical",
  "native_language",
  "play_test",
  "clinical",
] as const;
export type Discipline = (typeof DISCIPLINES)[number];

export const SUBJECT_KINDS = ["concept", "locale", "activity"] as const;
export type SubjectKind = (typeof SUBJECT_KINDS)[number];

export const NEEDED_SIGN_OFFS: Readonly<Record<SubjectKind, readonly Discipline[]>> = {
  concept: ["slp", "accessibility", "cultural_language", "safeguarding", "privacy", "technical"],
  locale: ["native_language", "slp"],
  activity: ["play_test", "clinical", "accessibility"],
};

/** What a sign-off is bound to. */
export interface ReviewSubject {
  readonly kind: SubjectKind;
  readonly key: string;
  /** A release's checksum, or the version of an activity's rules. */
  readonly version: string;
}

export const releaseSubject = ({ kind, key, checksum }: ReleaseRef): ReviewSubject => ({
  kind,
  key,
  version: checksum,
});

export const rulesSubject = (rules: { key: string; rulesVersion: number }): ReviewSubject => ({
  kind: "activity",
  key: rules.key,
  version: String(rules.rulesVersion),
});

/** The key is part of it, because two languages may have the same files. */
export const subjectId = ({ kind, key, version }: ReviewSubject) => `${kind}/${key}/${version}`;

export const REVIEW_VERDICTS = ["approved", "changes_requested"] as const;
export type ReviewVerdict = (typeof REVIEW_VERDICTS)[number];

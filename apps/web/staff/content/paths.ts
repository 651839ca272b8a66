import {
  type Discipline,
  type ReviewSubject,
  subjectId,
  subjectInput,
} from "@playpath/clinic/inputs";

export const CONTENT_PATH = "/content";

export const draftPath = (draftId: string) => `${CONTENT_PATH}/drafts/${draftId}`;

export const draftApiPath = (draftId: string, part: "pictures" | "recordings" | "sheet") =>
  `/api/drafts/${draftId}/${part}`;

export const queuePath = (discipline?: Discipline) =>
  discipline ? `/reviews?discipline=${discipline}` : "/reviews";

/** Keeps the address well within what proxies accept. */
export const MOST_AT_ONCE = 40;

/** It names exact releases, so that a newer one cannot slip in under the reviewer. */
export const reviewPath = (discipline: Discipline, subjects: readonly ReviewSubject[]) =>
  `/reviews/${discipline}?items=${subjects.slice(0, MOST_AT_ONCE).map(subjectId).join(",")}`;

export const subjectsIn = (items: string): ReviewSubject[] =>
  [...new Set(items.split(","))].flatMap((item) => {
    const [kind, key, version] = item.split("/");
    return subjectInput.safeParse({ kind, key, version }).data ?? [];
  });

export const releasesPath = ({ kind, key }: { kind: string; key: string }) =>
  `/content/releases/${kind}/${key}`;

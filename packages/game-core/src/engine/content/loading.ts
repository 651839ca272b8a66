import type { Result } from "../result";
import type { ContentProblem } from "./problem";
import type { OpenRelease, ReleaseKind } from "./release";

export interface ContentRequest<Settings> {
  readonly settings: Settings;
  readonly language: string;
  find(kind: ReleaseKind, key: string): OpenRelease | undefined;
}

export interface LoadedContent<Content> {
  readonly content: Content;
  readonly releases: readonly OpenRelease[];
}

/** For an activity whose only content is its own file of strings in the learner's locale. */
export function loadStringsFile(
  { language, find }: ContentRequest<unknown>,
  file: string,
): Result<LoadedContent<null>, ContentProblem[]> {
  const locale = find("locale", language);
  if (locale?.files[file]) return { ok: true, value: { content: null, releases: [locale] } };
  const problem: ContentProblem = locale
    ? { code: "missing_activity", release: language, subject: file }
    : { code: "missing_release", release: language, subject: "locale" };
  return { ok: false, problem: [problem] };
}

import type { LevelChoice, PlaySession } from "@playpath/db";
import type { Activity, Progress, Summary } from "@playpath/game-core";
import { fromJson } from "../base/rows";

type Played = Pick<PlaySession, "assignmentRevision" | "summary">;
type Chosen = Pick<LevelChoice, "revision" | "level">;

export type LevelChange<Play, Choice> = { from: number | null; to: number } & (
  | { play: Play }
  | { choice: Choice }
);

/**
 * Folds counted play, given in start order. A clinician's choice of level outranks all play begun
 * under an earlier revision, however late that play started or arrived.
 */
export function foldProgress<Play extends Played, Choice extends Chosen>(
  rules: Activity,
  play: readonly Play[],
  choices: readonly Choice[],
) {
  let progress: Progress = rules.initialProgress;
  const changes: LevelChange<Play, Choice>[] = [];

  function foldRevisions(first: number, end: number): void {
    for (const one of play) {
      if (one.assignmentRevision < first || one.assignmentRevision >= end) continue;
      const from = progress.level;
      progress = rules.advance(progress, fromJson<Summary>(one.summary));
      const to = progress.level;
      if (to !== null && to !== from) changes.push({ from, to, play: one });
    }
  }

  let first = 0;
  for (const choice of choices.toSorted((a, b) => a.revision - b.revision)) {
    foldRevisions(first, choice.revision);
    changes.push({ from: progress.level, to: choice.level, choice });
    progress = { ...progress, level: choice.level };
    first = choice.revision;
  }
  foldRevisions(first, Number.POSITIVE_INFINITY);
  return { progress, changes };
}

import type { LanguagePlaySession } from "@playpath/game-core/language";

type Entry = LanguagePlaySession["entries"][number];
export type Attempt = Extract<Entry, { kind: "trial" }>;
type Override = Extract<Entry, { kind: "override" }>;

export interface Trial {
  readonly kind: "trial";
  readonly seq: number;
  /** The first to have arrived, which is a retry if the first attempt is missing. */
  readonly first: Attempt;
  readonly attempts: Attempt[];
}

interface LevelChange {
  readonly kind: "level";
  readonly seq: number;
  readonly levelBefore: number;
  readonly levelAfter: number;
}

export type Moment = Trial | LevelChange | Override;

/** Trials with their retries, in order, and each change of level after the trial that it followed. */
export function timelineOf(entries: readonly Entry[]): Moment[] {
  const moments: Moment[] = [];
  const trials = new Map<number, Trial>();
  let level: number | undefined;

  for (const entry of entries) {
    if (entry.kind === "override") {
      moments.push(entry);
    } else {
      const { seq, levelAfter } = entry;
      let trial = trials.get(entry.trial);
      if (!trial) {
        trial = { kind: "trial", seq, first: entry, attempts: [] };
        trials.set(entry.trial, trial);
        moments.push(trial);
        level = entry.level;
      }
      trial.attempts.push(entry);
      // An entry that was taken back moved no level.
      if (entry.corrected) continue;
      if (level !== undefined && level !== levelAfter) {
        moments.push({ kind: "level", seq, levelBefore: level, levelAfter });
      }
    }
    level = entry.levelAfter;
  }
  return moments;
}

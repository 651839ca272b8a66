import type { AuditLine } from "@playpath/clinic";
import { isView } from "@playpath/clinic/inputs";

const RUN_MS = 5 * 60_000;

export type Run = [AuditLine, ...AuditLine[]];

const continues = ([first]: Run, line: AuditLine) =>
  first.actor.id === line.actor.id &&
  first.learner?.id === line.learner?.id &&
  !first.learner?.erased &&
  first.colleague === line.colleague &&
  first.content === line.content &&
  Date.parse(first.at) - Date.parse(line.at) <= RUN_MS &&
  (first.action === line.action || (isView(first.action) && isView(line.action)));

/**
 * Opening one page logs a dozen views, and a device logs each trial that it sends. Such a run reads
 * as one row. A change is never folded into anything but its own repeats.
 */
export function runsOf(newestFirst: readonly AuditLine[]): Run[] {
  const runs: Run[] = [];
  for (const line of newestFirst) {
    const last = runs.at(-1);
    if (last && continues(last, line)) last.push(line);
    else runs.push([line]);
  }
  return runs;
}

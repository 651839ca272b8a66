import type { AuditLine } from "@playpath/clinic";
import { isView } from "@playpath/clinic/inputs";

/** The `audit` messages. The export has no React tree from which to get a translator. */
interface Words {
  readonly actions: Readonly<Record<string, string>>;
  readonly actors: Readonly<Record<string, string>> & { readonly other: string };
}

/** A code that has no words of its own is spelt out: "Learner group: renamed". */
export const actionInWords = ({ actions }: Words, code: string) =>
  actions[code.replaceAll(".", ":")] ??
  code
    .replace(".", ": ")
    .replace(/[._]/g, " ")
    .replace(/^./, (first) => first.toUpperCase());

export const actorInWords = ({ actors }: Words, { name, kind }: AuditLine["actor"]) =>
  name ?? actors[kind] ?? actors.other;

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

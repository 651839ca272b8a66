import type { AuditLine } from "@playpath/clinic";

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

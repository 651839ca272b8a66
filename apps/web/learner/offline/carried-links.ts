import type { Invitation } from "@playpath/game-core";
import type { Api } from "@/learner/api";
import { admitLearner, listLearners } from "@/learner/storage/learners";
import type { PairedLearner, Store } from "@/learner/storage/store";

/** Marks the address at which an installed app starts. No token holds a colon. */
const PREFIX = "app:";

/** A fragment, which no request includes, that carries these learners' links into an app. */
export function carryLinks(learners: readonly PairedLearner[]): string {
  const links = learners.flatMap(({ invitation }) => Object.entries(invitation ?? {}));
  return links.length > 0 ? `#${PREFIX}${new URLSearchParams(links)}` : "";
}

export const carriesLinks = (fragment: string) => fragment.startsWith(PREFIX);

/**
 * An app starts at the same address every time, so its links count only on an empty device.
 * Otherwise a replaced link would fail at each start, and a shared tablet would not ask who plays.
 */
export async function admitCarried(store: Store, api: Api, fragment: string): Promise<void> {
  if ((await listLearners(store)).length > 0) return;
  const failures: unknown[] = [];
  for (const [kind, value] of new URLSearchParams(fragment.slice(PREFIX.length))) {
    const link: Invitation = kind === "code" ? { code: value } : { token: value };
    await admitLearner(store, api, link).catch((error: unknown) => failures.push(error));
  }
  if (failures.length > 0 && (await listLearners(store)).length === 0) throw failures[0];
}

import type { Invitation } from "@playpath/game-core";
import type { Api } from "@/learner/api";
import { admitLearner, listLearners } from "@/learner/storage/learners";
import type { PairedLearner, Store } from "@/learner/storage/store";
import { MANIFEST_PATH, manifestOf } from "./manifest";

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

/**
 * Only Apple's browsers have this property, and only they start an installed app with empty
 * storage. Others may sync a start address to an account, so theirs must never hold a link.
 */
const installsEmpty = () => "standalone" in navigator;

/** A tab on an iPad or iPhone, whose storage Safari may delete after seven days without a visit. */
export const shouldInstall = () =>
  "standalone" in navigator && !navigator.standalone && navigator.maxTouchPoints > 0;

/** The links in the first manifest that this page named. */
let carried: string | undefined;

/** Whether an app that was added now would start with all of these learners. */
export const carriesAll = (learners: readonly PairedLearner[]) =>
  carried === undefined || carried === carryLinks(learners);

function carryingManifest(fragment: string): string {
  const manifest = JSON.stringify(manifestOf(location.origin, fragment));
  return URL.createObjectURL(new Blob([manifest], { type: "application/manifest+json" }));
}

/** WebKit keeps the first manifest that a page names, so the HTML names none and this waits. */
export function offerInstall(learners: readonly PairedLearner[]): void {
  const fragment = installsEmpty() ? carryLinks(learners) : "";
  if (installsEmpty() && !fragment) return;
  carried ??= fragment;
  const link =
    document.querySelector<HTMLLinkElement>("link[rel=manifest]") ?? document.createElement("link");
  if (link.href.startsWith("blob:")) URL.revokeObjectURL(link.href);
  link.rel = "manifest";
  link.href = fragment ? carryingManifest(fragment) : MANIFEST_PATH;
  document.head.append(link);
}

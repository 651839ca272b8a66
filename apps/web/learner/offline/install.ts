import type { PairedLearner } from "@/learner/storage/store";
import { carryLinks } from "./carried-links";
import { MANIFEST_PATH, manifestOf } from "./manifest";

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

import type { ReleaseKind } from "@playpath/game-core";
import type { Assembled } from "./assembly";
import { conceptChecklist } from "./concept-checklist";
import { assembleConcept, conceptDocumentOf } from "./concept-release";
import type { DraftDocument } from "./document";
import { blocker, type Finding } from "./finding";
import { isReleasable, languageChecklist } from "./language-checklist";
import { partsOf } from "./language-parts";
import { assembleLanguage, languageDocumentOf } from "./language-release";
import { isSame } from "./merge";
import type { Workshop } from "./workshop";

export interface Drafted {
  readonly key: string;
  readonly document: DraftDocument;
  readonly base: DraftDocument | null;
}

/** What the releases now hold, in a draft's form. */
export function releasedDocument(kind: ReleaseKind, key: string, workshop: Workshop) {
  if (kind === "locale") return languageDocumentOf(key, workshop);
  const release = workshop.findLatest(kind, key);
  return release ? conceptDocumentOf(release) : null;
}

function examine({ key, document }: Drafted, workshop: Workshop) {
  if (document.kind === "concept") {
    const release = assembleConcept(key, document, workshop.findLatest("concept", key));
    return { releases: [release], findings: conceptChecklist(release, document, workshop) };
  }
  const parts = partsOf(key, workshop);
  const ready = parts.filter((part) => isReleasable(part, document));
  const releases = assembleLanguage(key, document, ready, workshop);
  return { releases, findings: languageChecklist(key, document, { parts, releases }, workshop) };
}

/** The releases that a draft would make, and what stands in their way. */
export function appraise(
  draft: Drafted,
  workshop: Workshop,
): { releases: Assembled[]; checklist: Finding[] } {
  const examined = examine(draft, workshop);
  const releases = examined.releases.filter(
    ({ kind, key, checksum }) => workshop.findLatest(kind, key)?.checksum !== checksum,
  );
  // Releasing would silently undo whatever has been released since the draft began.
  const outdated = !isSame(draft.base, releasedDocument(draft.document.kind, draft.key, workshop));
  const checklist = outdated
    ? [blocker("outdated")]
    : [...(releases.length === 0 ? [blocker("unchanged")] : []), ...examined.findings];
  return { releases, checklist };
}

import type { OpenRelease } from "@playpath/game-core";
import { dealingFindings, picturesUsedTwice, repeatedPictures } from "../drafts/concept-checklist";
import { conceptDocumentOf } from "../drafts/concept-release";
import type { Finding, FindingCode } from "../drafts/finding";
import type { Workshop } from "../drafts/workshop";

function inWords({ code, concepts = [], detail }: Finding): string {
  const others = concepts.join(", ");
  const words: Partial<Record<FindingCode, string>> = {
    repeated_picture: "its unfamiliar picture is used elsewhere, or was in an earlier release",
    picture_twice: "has one picture in two places",
    too_few_distractors: "has too few unrelated distractors to deal four cards",
    no_foils: "has no distractor with a foil, so its probe cannot be dealt",
    lost_companion: `shows ${others}, which neither the pack nor the library has`,
    breaks_other: `would leave ${others} unplayable`,
  };
  return words[code] ?? `cannot be played: ${detail}`;
}

/** The studio's checks. A new concept may wait for distractors that come in another pack. */
export function playFaults(concept: OpenRelease, pack: readonly OpenRelease[], clinic: Workshop) {
  const isNew = !clinic.find("concept", concept.key);
  const document = conceptDocumentOf(concept);
  const faults = [
    ...repeatedPictures(concept.key, document, clinic),
    ...picturesUsedTwice(document),
    ...dealingFindings(concept, clinic, pack),
  ]
    .filter(({ code }) => !(isNew && code === "lost_companion"))
    .map((finding) => `${concept.key}: ${inWords(finding)}`);
  return [...new Set(faults)];
}

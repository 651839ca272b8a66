import { checklistFor, DISCIPLINES, type ReviewSubject } from "@playpath/clinic/inputs";
import { guaranteed } from "@playpath/game-core";
import type { Clinic } from "./api";

/** Gives the signed-in admin every discipline. */
async function becomeReviewer({ api }: Clinic): Promise<void> {
  const { people } = await api.people.list.query();
  const self = guaranteed(
    people.find(({ isYou }) => isYou),
    "the signed-in admin",
  );
  await api.people.edit.mutate({ ...self, staffId: self.id, disciplines: [...DISCIPLINES] });
}

/**
 * Gives every sign-off that the newest release of each of these concepts, languages or activities
 * still lacks, or of all of them if none is named. Gives what they were bound to.
 */
export async function signOff(clinic: Clinic, keys?: readonly string[]): Promise<ReviewSubject[]> {
  await becomeReviewer(clinic);
  const { items } = await clinic.api.reviews.queue.query();
  const named = items.filter(({ subject }) => keys?.includes(subject.key) ?? true);
  const decisions = named.flatMap(({ subject, reviews }) =>
    reviews
      .filter(({ status }) => status !== "approved")
      .map(({ discipline }) => ({
        subject,
        discipline,
        verdict: "approved" as const,
        checked: checklistFor(subject.kind, discipline).map(({ key }) => key),
        comment: "Signed by a browser test.",
      })),
  );
  if (decisions.length > 0) await clinic.api.reviews.sign.mutate({ decisions });
  return named.map(({ subject }) => subject);
}

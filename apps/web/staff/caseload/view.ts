import { EVERYONE, type View, viewInput } from "@playpath/clinic/inputs";
import type { Outputs } from "@/shared/api/trpc";

export type Caseload = Outputs["caseload"]["get"];
export type Listed = Caseload["learners"][number];
export type LearnerGroup = Caseload["groups"][number];

export const viewFrom = (search: string): View =>
  viewInput.parse(Object.fromEntries(new URLSearchParams(search)));

export function searchOf(view: View): string {
  const unusual = Object.entries(view).filter(
    ([key, value]) => value !== EVERYONE[key as keyof View],
  );
  return unusual.length > 0 ? `?${new URLSearchParams(unusual)}` : "";
}

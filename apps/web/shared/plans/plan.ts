import type { PlanInput } from "@playpath/clinic/inputs";
import type { Outputs } from "@/shared/api/trpc";
import type { SharedEdit } from "@/shared/conflicts/use-shared-edit";
import type { Saving } from "@/shared/forms/saving";
import type { Learner } from "@/shared/learners/learner";

export type Assignment = Outputs["programs"]["get"][number];

export interface SavedPlan extends PlanInput {
  settings: object;
}

/** Where an editor's plans go: into a learner's program, or into a template. */
export interface PlanDestination {
  save: (plans: PlanInput[], acknowledgePilot: boolean) => void;
  submitLabel: (count: number) => string;
  saving: Saving;
  /** Where Cancel leads. */
  back: string;
  /** Present when a colleague could save first. */
  edit?: SharedEdit;
}

export interface EditorProps {
  /** Absent in a template, which is for any learner. */
  learner?: Learner;
  /** Absent when planning anew. */
  saved?: SavedPlan;
  /** The learner's assignment that follows the saved plan. */
  assignment?: Assignment;
  destination: PlanDestination;
}

import type { PlanInput } from "@playpath/clinic/inputs";
import type { SharedEdit } from "../conflicts/use-shared-edit";

export interface SavedPlan extends PlanInput {
  settings: object;
}

/** Where an editor's plans go: into a learner's program, or into a template. */
export interface PlanDestination {
  save: (plans: PlanInput[], acknowledgePilot: boolean) => void;
  submitLabel: (count: number) => string;
  isPending: boolean;
  error: unknown;
  /** Where Cancel leads. */
  back: string;
  /** Present when a colleague could save first. */
  edit?: SharedEdit;
}

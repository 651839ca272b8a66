import type { z } from "zod";
import type { Activity, ActivityTypes } from "./activity";
import type { Outcomes } from "./outcomes/measure";

/**
 * An activity's rules with the schemas that guard its stored data. They are kept apart from the
 * rules so that a learner's device does not load them.
 */
export interface ActivityContract<T extends ActivityTypes = ActivityTypes> {
  readonly rules: Activity<T>;
  readonly outcomes: Outcomes<T>;
  readonly settings: z.ZodType<T["settings"]>;
  /** Settings that give an assignment's level its meaning, and so cannot be edited. */
  readonly fixedSettings: readonly string[];
  /** Its content is what gets signed off, so its rules need no sign-offs of their own. */
  readonly reviewedAsContent?: true;
  readonly progress: z.ZodType<T["progress"]>;
  readonly input: z.ZodType;
  /** Accepts every kind and version of event that has ever been released. */
  readonly event: z.ZodType<T["event"]>;
  /** Whether what an event says about its play session agrees with the header. */
  belongsTo(event: T["event"], playSession: { id: string; seed: number }): boolean;
}

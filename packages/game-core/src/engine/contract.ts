import type { z } from "zod";
import type { Activity, ActivityTypes } from "./activity";
import type { Outcomes, RecordTypes } from "./outcomes/measure";
import type { SimulatedLearner } from "./play/simulate";
import type { Replaying } from "./replay";
import type { LogLine, Order } from "./supervision";

/**
 * An activity's rules, with all that the server and the staff pages need of it. The rest is kept
 * apart from the rules so that a learner's device does not load it.
 */
export interface ActivityContract<T extends ActivityTypes = ActivityTypes> {
  readonly rules: Activity<T>;
  readonly outcomes: Outcomes<T>;
  readonly replay: Replaying<T>;
  /** Settings to try it with, about these concepts if it asks for any. */
  tryOut(subject: { template?: string; targets: string[] }): T["settings"];
  /** A learner who plays the try-out well, for one play session. */
  simulatedLearner(): SimulatedLearner<T>;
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

/** Play that the server runs for several learners at once. It is recorded, but never assigned. */
export interface GroupPlay<
  T extends RecordTypes & { view: unknown } = RecordTypes & { view: unknown },
> {
  readonly outcomes: Outcomes<T>;
  readonly replay: Replaying<T>;
  /** The activity, and its settings, on whose screen a replay draws it. */
  drawnAs(settings: T["settings"]): { activity: string; settings: object };
  /** Null for an event that a replay's log leaves out. */
  line(event: T["event"]): LogLine | { readonly order: Order } | null;
}

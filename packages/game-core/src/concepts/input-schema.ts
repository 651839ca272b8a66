import { z } from "zod";
import type { Moment } from "../activity";
import { commonInputSchemas, momentSchema } from "../play/record-schema";
import { PROMPT_LEVELS, RESPONSE_MODES } from "./vocabulary";

const mode = z.enum(RESPONSE_MODES);

/** An input names the presentation that it was meant for, so a late one never lands on the next. */
const forPresentation = momentSchema.extend({ presentation: z.int() });

const ownInputs = [
  momentSchema.extend({ type: z.literal("begin"), mode }),
  forPresentation.extend({ type: z.literal("select"), index: z.int(), mode }),
  /** "No, thank you", in Use. */
  forPresentation.extend({ type: z.literal("refuse"), mode }),
  forPresentation.extend({ type: z.literal("replay") }),
  /** Asks the screen for its next prompt. */
  forPresentation.extend({ type: z.literal("hint") }),
  /** The supporter records a prompt of their own. */
  forPresentation.extend({ type: z.literal("prompt"), level: z.enum(PROMPT_LEVELS) }),
  /** A clinician changes the level, at once. */
  momentSchema.extend({ type: z.literal("override"), level: z.int() }),
] as const;

export const conceptInputSchema = z.discriminatedUnion("type", [
  ...commonInputSchemas,
  ...ownInputs,
]);

type Untimed<T> = T extends unknown ? Omit<T, keyof Moment> : never;
export type ConceptInput = Untimed<z.infer<(typeof ownInputs)[number]>>;

import { z } from "zod";
import type { Untimed } from "../../engine/activity";
import { commonInputSchemas, momentSchema } from "../../engine/play/record-schema";
import { PROMPT_LEVELS, RESPONSE_MODES } from "../../engine/play/responses";

const mode = z.enum(RESPONSE_MODES);

/** An input names the presentation that it was meant for, so a late one never lands on the next. */
const forPresentation = momentSchema.extend({ presentation: z.int() });

const ownInputs = [
  momentSchema.extend({ type: z.literal("begin"), mode }),
  /** The selection that completes three cards is the claim. */
  forPresentation.extend({ type: z.literal("select"), slot: z.int(), mode }),
  forPresentation.extend({ type: z.literal("deselect"), slot: z.int() }),
  forPresentation.extend({ type: z.literal("hint") }),
  /** The supporter records help of their own. It stands for the rest of the board. */
  forPresentation.extend({ type: z.literal("prompt"), level: z.enum(PROMPT_LEVELS) }),
  /** The supporter takes back the claim that they entered, and its board returns. */
  momentSchema.extend({ type: z.literal("undo") }),
  /** Moves on from feedback. */
  forPresentation.extend({ type: z.literal("continue") }),
  /** A clinician changes the rung, at once. */
  momentSchema.extend({ type: z.literal("override"), level: z.int() }),
] as const;

export const setInputSchema = z.discriminatedUnion("type", [...commonInputSchemas, ...ownInputs]);

export type SetInput = Untimed<z.infer<(typeof ownInputs)[number]>>;

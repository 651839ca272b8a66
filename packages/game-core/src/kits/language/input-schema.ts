import { z } from "zod";
import type { Untimed } from "../../engine/activity";
import { commonInputSchemas, momentSchema } from "../../engine/play/record-schema";
import { PROMPT_LEVELS, RESPONSE_MODES } from "../../engine/play/responses";
import { NO_RESPONSE, OTHER_REQUEST, SCREEN_AIDS } from "./vocabulary";

const mode = z.enum(RESPONSE_MODES);

/** An input names the presentation that it was meant for, so a late one never lands on the next. */
const forPresentation = momentSchema.extend({ presentation: z.int() });

const ownInputs = [
  momentSchema.extend({ type: z.literal("begin"), mode }),
  forPresentation.extend({ type: z.literal("select"), index: z.int(), mode }),
  /** "No, thank you", in Use. */
  forPresentation.extend({ type: z.literal("refuse"), mode }),
  /** The supporter records something that chose no card. */
  forPresentation.extend({
    type: z.literal("observe"),
    response: z.enum([NO_RESPONSE, OTHER_REQUEST]),
    mode,
  }),
  /** The supporter takes back their last entry, and that trial returns for them to enter again. */
  momentSchema.extend({ type: z.literal("undo") }),
  /** Whether the device can speak. While it cannot, a spoken instruction is recorded as written. */
  momentSchema.extend({ type: z.literal("voice"), available: z.boolean() }),
  /** The screen reports how it is offering these cards. */
  forPresentation.extend({ type: z.literal("aid"), aid: z.enum(SCREEN_AIDS) }),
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

export type ConceptInput = Untimed<z.infer<(typeof ownInputs)[number]>>;

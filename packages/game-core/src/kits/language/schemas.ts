import { z } from "zod";
import type { Untimed } from "../../engine/activity";
import {
  assessmentMarkSchema,
  commandEventSchema,
  commonInputSchemas,
  eventSchemaOf,
  forPresentation,
  goalPlaySchema,
  instantSchema,
  momentSchema,
  seedSchema,
  within,
} from "../../engine/play/record-schema";
import { PROMPT_LEVELS, RESPONSE_MODES } from "../../engine/play/responses";
import { keySchema, languageSchema, stringKeySchema } from "../../engine/value-schemas";
import { STOP_REASONS } from "../../engine/vocabulary";
import { shownSchema } from "./brief-schema";
import { scoringOf, TEMPLATE_NAMES } from "./templates";
import {
  INSTRUCTION_FORMS,
  NO_RESPONSE,
  OTHER_REQUEST,
  REFUSED,
  SCREEN_AIDS,
  SCREEN_PROMPTS,
  SETTINGS_LIMITS,
} from "./vocabulary";

const distinct = (items: readonly string[]) => new Set(items).size === items.length;

export const conceptSettingsSchema = z
  .strictObject({
    targets: z
      .array(keySchema)
      .min(SETTINGS_LIMITS.targets.min, "Choose at least one concept")
      .max(SETTINGS_LIMITS.targets.max)
      .refine(distinct, "A concept can be chosen only once"),
    template: z.enum(TEMPLATE_NAMES),
    /** First attempts in a play session. */
    trials: within(SETTINGS_LIMITS.trials),
    /** Null lets the level decide. */
    fieldSize: within(SETTINGS_LIMITS.fieldSize).nullable(),
    /** Null waits for as long as the learner needs. */
    responseWindowMs: within(SETTINGS_LIMITS.responseWindowMs).nullable(),
    instructionForm: z.enum(INSTRUCTION_FORMS),
    /** One retry is given with each, weakest first. */
    prompts: z.array(z.enum(SCREEN_PROMPTS)).refine(distinct, "A prompt can be chosen only once"),
    /** For the earliest access stage: the picture to match is the very same picture. */
    identicalMatch: z.boolean(),
    /** Never shown, in any role. The server fills this in from the learner's exclusions. */
    excluded: z.array(shownSchema).default([]),
    goal: goalPlaySchema,
  })
  .refine((settings) => scoringOf(settings) !== "probe" || settings.fieldSize !== 1, {
    path: ["fieldSize"],
    error: "A probe needs at least two cards",
  });

export type ConceptSettings = z.infer<typeof conceptSettingsSchema>;

const mode = z.enum(RESPONSE_MODES);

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

const count = z.int().min(0).max(1_000_000);
const level = z.int().min(1).max(100);

/** The 20 keys of the trial event contract, in its order. No key can hold a name or free text. */
export const trialPayload = z.strictObject({
  schema_version: z.literal(1),
  session_id: z.uuid(),
  session_seed: seedSchema,
  concept_key: keySchema,
  node_key: keySchema,
  game_key: keySchema,
  language: languageSchema,
  stimulus_asset_key: keySchema,
  choice_asset_keys: z.array(keySchema).min(1).max(4),
  target_index: count,
  response_mode: z.enum(RESPONSE_MODES),
  raw_response: keySchema,
  correct: z.boolean().nullable(),
  prompt_level: z.enum(PROMPT_LEVELS),
  attempt: count.min(1),
  latency_ms: z.int().min(0).nullable(),
  difficulty: level,
  clinician_override: z.boolean(),
  stop_reason: z.null(),
  timestamp_utc: instantSchema,
});

/** The same keys. A stop scores nothing, so those about a response are empty. */
const stopPayload = trialPayload.extend({
  stimulus_asset_key: z.null(),
  choice_asset_keys: z.tuple([]),
  target_index: z.null(),
  raw_response: z.null(),
  correct: z.null(),
  attempt: z.null(),
  latency_ms: z.null(),
  stop_reason: z.enum(STOP_REASONS),
});

const trialDetail = z.strictObject({
  /** From 1. A retry has the number of its first attempt. */
  trial: count.min(1),
  /** Counts every showing of cards in the play session. A correction names it. */
  presentation: count.min(1),
  template: z.enum(TEMPLATE_NAMES),
  instructionForm: z.enum(INSTRUCTION_FORMS),
  instructionKey: stringKeySchema,
  reference: keySchema.nullable(),
  symbol: keySchema.nullable(),
  scene: keySchema.nullable(),
  choiceConcepts: z.array(keySchema).min(1).max(4),
  replays: count,
  /** Left out where there were none. */
  aids: z.array(z.enum(SCREEN_AIDS)).min(1).max(SCREEN_AIDS.length).optional(),
  levelAfter: level,
  assessment: assessmentMarkSchema,
});

/** A probe's picture that was shown but not answered. It is no longer unfamiliar. */
const unansweredProbe = z.strictObject({ conceptKey: keySchema, assetKey: keySchema }).nullable();

type Trial = { payload: z.infer<typeof trialPayload>; detail: z.infer<typeof trialDetail> };

function scoreFollowsFromResponse({ payload, detail }: Trial): boolean {
  const { raw_response: raw, choice_asset_keys: choices, correct } = payload;
  const routine = scoringOf(detail) === "use";
  if (choices[payload.target_index] !== payload.stimulus_asset_key) return false;
  if (raw === NO_RESPONSE || (routine && (raw === REFUSED || raw === OTHER_REQUEST)))
    return correct === null;
  if (raw === payload.stimulus_asset_key) return correct === true;
  return choices.includes(raw) && correct === (routine ? null : false);
}

export const conceptEventSchema = z.discriminatedUnion("kind", [
  commandEventSchema,
  eventSchemaOf("trial", trialPayload, trialDetail).refine(
    scoreFollowsFromResponse,
    "the score does not follow from the cards and the response",
  ),
  eventSchemaOf("correction", z.strictObject({ presentation: count }), z.strictObject({})),
  eventSchemaOf("stop", stopPayload, z.strictObject({ levelAfter: level, unansweredProbe })),
  eventSchemaOf(
    "override",
    z.strictObject({ levelBefore: level }),
    z.strictObject({ levelAfter: level }),
  ),
]);

export type ConceptEvent = z.infer<typeof conceptEventSchema>;
export type TrialEvent = Extract<ConceptEvent, { kind: "trial" }>;
export type StopEvent = Extract<ConceptEvent, { kind: "stop" }>;

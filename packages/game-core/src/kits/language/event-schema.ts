import { z } from "zod";
import { keySchema, languageSchema, stringKeySchema } from "../../engine/content/release-schema";
import { commandEventSchema } from "../../engine/play/command-schema";
import { assessmentMarkSchema, instantSchema, seedSchema } from "../../engine/play/record-schema";
import { PROMPT_LEVELS, RESPONSE_MODES } from "../../engine/play/responses";
import { STOP_REASONS } from "../../engine/vocabulary";
import { scoringOf, TEMPLATE_NAMES } from "./templates";
import { INSTRUCTION_FORMS, NO_RESPONSE, OTHER_REQUEST, REFUSED, SCREEN_AIDS } from "./vocabulary";

const count = z.int().min(0).max(1_000_000);
const level = z.int().min(1).max(100);

/** The 20 keys of the trial event contract. No key can hold a name or free text. */
const trialPayload = z.strictObject({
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

const eventOf = <Kind extends string, Payload extends z.ZodType, Detail extends z.ZodType>(
  kind: Kind,
  payload: Payload,
  detail: Detail,
) => z.object({ kind: z.literal(kind), version: z.literal(1), payload, detail });

export const conceptEventSchema = z.discriminatedUnion("kind", [
  commandEventSchema,
  eventOf("trial", trialPayload, trialDetail).refine(
    scoreFollowsFromResponse,
    "the score does not follow from the cards and the response",
  ),
  eventOf("correction", z.strictObject({ presentation: count }), z.strictObject({})),
  eventOf("stop", stopPayload, z.strictObject({ levelAfter: level, unansweredProbe })),
  eventOf(
    "override",
    z.strictObject({ levelBefore: level }),
    z.strictObject({ levelAfter: level }),
  ),
]);

export type ConceptEvent = z.infer<typeof conceptEventSchema>;
export type TrialEvent = Extract<ConceptEvent, { kind: "trial" }>;
export type StopEvent = Extract<ConceptEvent, { kind: "stop" }>;

import { z } from "zod";
import type { Untimed } from "../../engine/activity";
import {
  assessmentMarkSchema,
  commandEventSchema,
  commonInputSchemas,
  eventSchemaOf,
  forPresentation,
  goalPlaySchema,
  momentSchema,
  within,
} from "../../engine/play/record-schema";
import { PROMPT_LEVELS, RESPONSE_MODES } from "../../engine/play/responses";
import { STOP_REASONS } from "../../engine/vocabulary";
import { brokenAttributes } from "../../kits/cards/board";
import { ATTRIBUTES, DECK_SIZE } from "../../kits/cards/card";
import { PENALTIES, TIER_NAMES } from "../../kits/cards/match/rules";
import { ADAPTATION } from "./ladder";
import { breakableIn, chanceOf, claimedBy } from "./puzzle";
import { HINT_POLICIES, SET_LIMITS } from "./settings";

export const setSettingsSchema = z
  .strictObject({
    /** Used until play or a clinician has set a level. */
    startingRung: within(SET_LIMITS.rung),
    highestRung: within(SET_LIMITS.rung),
    /** False holds the rung. */
    adapts: z.boolean(),
    /** Boards in a round. Each ends in a set: found, shown, or taken by the opponent. */
    sets: within(SET_LIMITS.sets),
    hints: z.enum(HINT_POLICIES),
    hintDelayMs: within(SET_LIMITS.hintDelayMs),
    opponent: z.enum(TIER_NAMES).nullable(),
    pace: z.number().min(SET_LIMITS.pace.min).max(SET_LIMITS.pace.max),
    penalty: z.enum(PENALTIES),
    /** For the whole round. Null is untimed. */
    timeLimitMs: within(SET_LIMITS.timeLimitMs).nullable(),
    /** What the access profile does not already say about the cards. */
    appearance: z.strictObject({
      colourBlind: z.boolean(),
      shapeAssist: z.boolean(),
      flat: z.boolean(),
    }),
    goal: goalPlaySchema,
  })
  .refine(({ startingRung, highestRung }) => startingRung <= highestRung, {
    path: ["startingRung"],
    error: "The starting rung cannot be above the highest rung",
  });

export type SetSettings = z.infer<typeof setSettingsSchema>;

const mode = z.enum(RESPONSE_MODES);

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

const MOST_CARDS = 12;

const count = z.int().min(0).max(1_000_000);
const milliseconds = z.int().min(0);
const rung = within(SET_LIMITS.rung);
const card = within({ min: 0, max: DECK_SIZE - 1 });
const attributes = z.array(z.enum(ATTRIBUTES)).max(ATTRIBUTES.length);

export const footingSchema = z.strictObject({
  rung,
  recent: z.array(z.boolean()).max(ADAPTATION.window),
});

/** A spell of looking at one board, however it ended. */
const search = z.strictObject({
  /** From 1. A retry has the number of its first attempt. */
  board: count.min(1),
  attempt: count.min(1),
  rung,
  mode: z.enum(RESPONSE_MODES),
  opponent: z.strictObject({ tier: z.enum(TIER_NAMES), pace: z.number().positive() }).nullable(),
  /** Since the board was dealt or offered again, without pauses. */
  latencyMs: milliseconds,
  /** Showing on this board by now. */
  hints: count,
  /** Of those, the ones asked for during this attempt. */
  newHints: count,
  /** The help that a person had given on this board by now, if any. */
  prompt: z.enum(PROMPT_LEVELS).exclude(["independent"]).exactOptional(),
  assessment: assessmentMarkSchema,
});

const claim = search.extend({
  /** On the play clock: since the round began, without pauses. */
  atMs: milliseconds,
  given: z.array(card).max(2),
  cards: z.array(card).min(3).max(MOST_CARDS),
  /** In the order chosen. */
  slots: z.array(count).min(1).max(3),
  correct: z.boolean(),
  broken: attributes,
  breakable: attributes,
  /** Of an unhinted guess being right. */
  chance: z.number().min(0).max(1),
});

function followsFromCards(payload: z.infer<typeof claim>): boolean {
  // This runs even when a length has been refused, and every possible claim is about to be listed.
  const trio = payload.cards.length <= MOST_CARDS && claimedBy(payload, payload.slots);
  if (!trio) return false;
  const broken = brokenAttributes(trio);
  return (
    payload.correct === (broken.length === 0) &&
    payload.broken.join() === broken.join() &&
    payload.breakable.join() === breakableIn(payload).join() &&
    payload.chance === chanceOf(payload)
  );
}

const checkedClaim = claim.refine(followsFromCards, "the score does not follow from the cards");

/** Where the learner now stands. Null when this event says nothing about that. */
const claimDetail = z.strictObject({ footing: footingSchema.nullable() });

/** A search that was cut short. It scores nothing, but its time and hints count. */
const cutShort = z.strictObject({ unfinished: search.nullable() });

export const setEventSchema = z.discriminatedUnion("kind", [
  commandEventSchema,
  eventSchemaOf("claim", checkedClaim, claimDetail),
  /** The slots are the opponent's. The attempt, time and hints are those of the learner's search. */
  eventSchemaOf("opponent_claim", checkedClaim, claimDetail),
  /** Takes back the claim that it names, and any change of rung that followed from it. */
  eventSchemaOf("correction", claim.pick({ board: true, attempt: true, atMs: true }), claimDetail),
  eventSchemaOf(
    "rung_change",
    z.strictObject({
      atMs: milliseconds,
      from: rung,
      to: rung,
      /** `clinician` is the supporter's panel, and `live` a supervising clinician. */
      reason: z.enum(["mastered", "struggling", "distress", "clinician", "live"]),
    }),
    cutShort,
  ),
  eventSchemaOf(
    "stop",
    z.strictObject({ atMs: milliseconds, reason: z.enum(STOP_REASONS), timeUp: z.boolean() }),
    cutShort,
  ),
]);

export type SetEvent = z.infer<typeof setEventSchema>;
export type ClaimEvent = Extract<SetEvent, { kind: "claim" | "opponent_claim" }>;
export type RungChange = Extract<SetEvent, { kind: "rung_change" }>["payload"];
export type Search = z.infer<typeof search>;

import * as z from "zod/mini";
import { ATTRIBUTES } from "../kits/cards/card";
import { MAX_PLAYERS, TIER_NAMES } from "../kits/cards/match/rules";
import { CAMPAIGN, PASS_AND_PLAY_PLAYERS } from "./modes";

const count = z.int().check(z.gte(0));
const milliseconds = z.number().check(z.gte(0));
const word = z.string().check(z.regex(/^[\w.:+/-]{1,80}$/));
const between = (min: number, max: number) => z.int().check(z.gte(min), z.lte(max));

function isTimeZone(timeZone: string): boolean {
  try {
    new Date(0).toLocaleDateString("en", { timeZone });
    return true;
  } catch {
    return false;
  }
}

const modeSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("practice") }),
  z.object({ kind: z.literal("versus"), tier: z.enum(TIER_NAMES) }),
  z.object({ kind: z.literal("campaign"), stage: between(1, CAMPAIGN.length) }),
  z.object({ kind: z.literal("daily"), date: z.iso.date() }),
  z.object({
    kind: z.literal("pass_and_play"),
    players: between(PASS_AND_PLAY_PLAYERS.min, PASS_AND_PLAY_PLAYERS.max),
    claiming: z.enum(["tap_zones", "turns"]),
  }),
  // Only the server makes a result of this mode.
  z.object({
    kind: z.literal("online"),
    room: z.enum(["private", "quick", "ranked", "tournament"]),
  }),
]);

const figuresSchema = z.object({
  score: z.int(),
  sets: count,
  wrongClaims: count,
  hintsUsed: count,
  hintedSets: count,
  streak: count,
  bestStreak: count,
  fastestSetMs: z.nullable(milliseconds),
  findingMs: milliseconds,
  errors: z.record(z.enum(ATTRIBUTES), count),
});

export const resultSchema = z
  .object({
    id: word,
    mode: modeSchema,
    finishedAt: z.iso.datetime().check(z.maxLength(30)),
    /** Where it was played. */
    timeZone: word,
    reason: z.enum(["no_sets_left", "target_reached", "time_up", "stopped"]),
    durationMs: milliseconds,
    /** In seat order, but with the player's own first in an online match. */
    scores: z.array(z.int()).check(z.minLength(1), z.maxLength(MAX_PLAYERS)),
    /** Null in Pass & Play, where no seat is known to be the Club player's. */
    figures: z.nullable(figuresSchema),
    /** Null without an opponent. Stopping early is a loss. */
    verdict: z.nullable(z.enum(["won", "tied", "lost"])),
    /** It is 0 outside the campaign. */
    stars: between(0, 3),
  })
  // Only a streak reads the zone, and checking one is slow.
  .check(z.refine(({ mode, timeZone }) => mode.kind !== "daily" || isTimeZone(timeZone)));

/** All that is stored of a finished match. The rest of a player's record is derived from these. */
export type MatchResult = z.infer<typeof resultSchema>;

import { ALL_CARDS } from "@playpath/game-core/cards";
import { CARD_BACKS, RESULTS_A_PAGE, TABLES } from "@playpath/game-core/club";
import { z } from "zod";

const MOST_CLAIMS = 2_000;

const keyOf = <Key extends string>(catalogue: Record<Key, unknown>) =>
  z.enum(Object.keys(catalogue) as Key[]);

/** The number of a generated name. */
const name = z.int().min(0);

export const registrationInput = z.object({ name });

export const syncInput = z.object({
  /** The bookmark of the last page that the device was given. */
  after: z.uuid().nullable(),
  /** Loose on purpose: each is checked by itself. */
  results: z
    .array(z.unknown())
    .max(RESULTS_A_PAGE, `A page can hold at most ${RESULTS_A_PAGE} results`),
  /** Only what the player has changed on this device. */
  look: z.object({ name, back: keyOf(CARD_BACKS), table: keyOf(TABLES) }).partial(),
});
export type SyncInput = z.infer<typeof syncInput>;

export const recoveryInput = z.object({ code: z.string().max(200) });

export const dateInput = z.object({ date: z.iso.date() });

export const challengeInput = dateInput.extend({ version: z.int() });
export type ChallengeInput = z.infer<typeof challengeInput>;

export const attemptInput = challengeInput.extend({ matchId: z.uuid() });
export type AttemptInput = z.infer<typeof attemptInput>;

const card = z.literal(ALL_CARDS);

export const finishInput = attemptInput.extend({
  claims: z
    .array(z.object({ cards: z.tuple([card, card, card]).readonly(), at: z.int().min(0) }))
    .max(MOST_CLAIMS, `A result can hold at most ${MOST_CLAIMS} claims`)
    .readonly(),
});
export type FinishInput = z.infer<typeof finishInput>;

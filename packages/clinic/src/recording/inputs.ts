import { UPLOAD_LIMITS } from "@playpath/game-core";
import { textSchema as text } from "@playpath/game-core/schemas";
import { z } from "zod";
import { playSessionIdInput } from "../learners/inputs";

/** Loose on purpose: what is wrong inside an upload is quarantined, not refused. */
export const uploadInput = z.object({
  playSession: z.unknown().optional(),
  events: z
    .array(z.unknown())
    .max(UPLOAD_LIMITS.events, `An upload can hold at most ${UPLOAD_LIMITS.events} events`),
  sentAt: z.unknown().optional(),
  contact: z.unknown().optional(),
  playedAs: z.uuid().lowercase().optional(),
});
export type UploadInput = z.infer<typeof uploadInput>;

export const exclusionInput = playSessionIdInput.extend({
  /** Null counts the play session again. */
  reason: text(500).min(1, "Give a reason").nullable(),
});
export type ExclusionInput = z.infer<typeof exclusionInput>;

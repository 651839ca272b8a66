import { z } from "zod";
import { within } from "../../../engine/play/record-schema";
import { STOP_REASONS } from "../../../engine/vocabulary";
import { DECK_SIZE } from "../card";

const card = within({ min: 0, max: DECK_SIZE - 1 });
const cards = z.tuple([card, card, card]).readonly();
const reason = z.enum(STOP_REASONS).exclude(["completed"]);

export const roomCommandSchema = z.strictObject({
  roomId: z.uuid().lowercase(),
  /** Send a command again with the same one until it is answered. */
  id: z.uuid(),
  action: z.discriminatedUnion("type", [
    // A claim names its round, so that it never lands on a rematch.
    z.strictObject({ type: z.literal("claim"), round: z.int(), cards }),
    z.strictObject({ type: z.enum(["start", "rematch"]) }),
    z.strictObject({ type: z.literal("leave"), reason }),
    // Only the leader of a group:
    z.strictObject({ type: z.enum(["pause", "resume", "finish", "close"]) }),
    z.strictObject({ type: z.literal("dismiss"), seat: z.int(), reason }),
    z.strictObject({ type: z.literal("let_back"), seat: z.int() }),
  ]),
});

export type RoomCommand = z.infer<typeof roomCommandSchema>;

/** What a participant can ask. */
export type RoomAction = RoomCommand["action"];

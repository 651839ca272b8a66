import { z } from "zod";
import { within } from "../../../engine/play/record-schema";
import { STOP_REASONS } from "../../../engine/vocabulary";
import { DECK_SIZE } from "../card";
import type { RoomCommand } from "./protocol";

const card = within({ min: 0, max: DECK_SIZE - 1 });
const reason = z.enum(STOP_REASONS).exclude(["completed"]);

export const roomCommandSchema: z.ZodType<RoomCommand> = z.strictObject({
  roomId: z.uuid().lowercase(),
  id: z.uuid(),
  action: z.discriminatedUnion("type", [
    z.strictObject({
      type: z.literal("claim"),
      round: z.int(),
      cards: z.tuple([card, card, card]),
    }),
    z.strictObject({ type: z.enum(["start", "rematch"]) }),
    z.strictObject({ type: z.literal("leave"), reason }),
    z.strictObject({ type: z.enum(["pause", "resume", "finish", "close"]) }),
    z.strictObject({ type: z.literal("dismiss"), seat: z.int(), reason }),
    z.strictObject({ type: z.literal("let_back"), seat: z.int() }),
  ]),
});

import { z } from "zod";
import type { ActivityContract } from "../../engine/contract";
import { within } from "../../engine/play/record-schema";
import { walkEventSchema } from "./event-schema";
import { walkInputSchema } from "./input-schema";
import { WALK_LIMITS } from "./limits";
import { type SpaceWalking, spaceWalking } from "./rules";
import { walkSettingsSchema } from "./settings-schema";

const level = within(WALK_LIMITS.level);

export const spaceWalkingContract: ActivityContract<SpaceWalking> = {
  rules: spaceWalking,
  settings: walkSettingsSchema,
  fixedSettings: [],
  progress: z.strictObject({
    level: level.nullable(),
    met: z.strictObject({ level, ids: z.array(z.uuid()) }).nullable(),
    best: z.record(z.string().regex(/^\d$/), z.int()),
  }),
  input: walkInputSchema,
  event: walkEventSchema,
  belongsTo: (event, { id }) => event.kind !== "plan" || event.payload.playSessionId === id,
};

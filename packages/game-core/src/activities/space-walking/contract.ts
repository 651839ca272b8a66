import { z } from "zod";
import type { ActivityContract } from "../../engine/contract";
import { within } from "../../engine/play/record-schema";
import { movementInputSchemas, planBelongsTo } from "../../kits/movement/schemas";
import { walkOutcomes } from "./outcomes";
import { walkReplay } from "./replay";
import { DEFAULT_WALK_SETTINGS, type SpaceWalking, spaceWalking } from "./rules";
import { walkEventSchema, walkSettingsSchema } from "./schemas";
import { WALK_LIMITS } from "./settings";
import { simulatedWalker } from "./simulated-walker";

export type { Gait } from "./simulated-walker";
export { simulatedWalker, walkSettingsSchema };

const level = within(WALK_LIMITS.level);

export const spaceWalkingContract = {
  rules: spaceWalking,
  outcomes: walkOutcomes,
  replay: walkReplay,
  tryOut: () => DEFAULT_WALK_SETTINGS,
  simulatedLearner: () => simulatedWalker({ stepMs: 1_200 }),
  settings: walkSettingsSchema,
  fixedSettings: [],
  progress: z.strictObject({
    level: level.nullable(),
    met: z.strictObject({ level, ids: z.array(z.uuid()) }).nullable(),
    best: z.record(z.string().regex(/^\d$/), z.int()),
  }),
  input: z.discriminatedUnion("type", movementInputSchemas),
  event: walkEventSchema,
  belongsTo: planBelongsTo,
} satisfies ActivityContract<SpaceWalking>;

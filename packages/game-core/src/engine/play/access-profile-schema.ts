import { z } from "zod";
import {
  ACCESS_LIMITS,
  ACCESS_METHODS,
  type AccessProfile,
  REINFORCEMENTS,
  TEXT_SCALES,
} from "./access-profile";
import { within } from "./record-schema";

export const accessProfileSchema = z
  .strictObject({
    method: z.enum(ACCESS_METHODS),
    scanIntervalMs: within(ACCESS_LIMITS.scanIntervalMs),
    spokenScanning: z.boolean(),
    minimumCueMs: within(ACCESS_LIMITS.minimumCueMs),
    minimumHoldMs: within(ACCESS_LIMITS.minimumHoldMs).default(0),
    screenSwitch: z.boolean().default(false),
    holdToScan: z.boolean().default(false),
    dwellMs: within(ACCESS_LIMITS.dwellMs),
    largeCards: z.boolean(),
    highContrast: z.boolean(),
    reducedMotion: z.boolean(),
    textScale: z.literal(TEXT_SCALES),
    voice: z.boolean(),
    text: z.boolean(),
    muted: z.boolean(),
    reinforcement: z.enum(REINFORCEMENTS),
  })
  .refine(
    ({ method, minimumCueMs, scanIntervalMs }) =>
      method !== "auto_scan" || minimumCueMs < scanIntervalMs,
    {
      path: ["minimumCueMs"],
      error: "The minimum cue time must be shorter than the scan time, or no press could count",
    },
  ) satisfies z.ZodType<AccessProfile>;

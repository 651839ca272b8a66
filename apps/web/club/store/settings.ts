import { ACCESS_LIMITS, DEFAULT_ACCESS_PROFILE, TEXT_SCALES } from "@playpath/game-core";
import { BOARD_SIZES, PACE_LIMITS, PENALTIES } from "@playpath/game-core/cards";
import { CARD_BACKS, DEFAULT_MATCH_OPTIONS, TABLES } from "@playpath/game-core/club";
import * as z from "zod/mini";
import { DEFAULT_APPEARANCE } from "@/kits/cards/board/props";
import { DEFAULT_SWITCHES, isSwitch, type Switch } from "@/shared/access/scan/switches";

export const CLUB_METHODS = ["direct", "auto_scan", "step_scan", "dwell"] as const;
export const CARD_SIZES = ["small", "medium", "large"] as const;

const within = ({ min, max }: { min: number; max: number }) =>
  z.number().check(z.gte(min), z.lte(max));
const keyOf = <Key extends string>(catalogue: Record<Key, unknown>) =>
  z.enum(Object.keys(catalogue) as Key[]);
const aSwitch = z.custom<Switch>(isSwitch);

/** Each is stored and checked by itself. */
export const SETTING_SCHEMAS = {
  /** From 0, which silences the effects, to 1. */
  volume: within({ min: 0, max: 1 }),
  haptics: z.boolean(),
  speech: z.boolean(),
  /** How long a message stays on the match screen. */
  toastMs: within({ min: 1_000, max: 60_000 }),

  boardSize: z.literal(BOARD_SIZES),
  penalty: z.enum(PENALTIES),
  pace: within(PACE_LIMITS),

  colourBlind: z.boolean(),
  shapeAssist: z.boolean(),
  cardSize: z.enum(CARD_SIZES),
  /** False follows the device. */
  reducedMotion: z.boolean(),
  flat: z.boolean(),
  highContrast: z.boolean(),
  textScale: z.literal(TEXT_SCALES),
  back: keyOf(CARD_BACKS),
  table: keyOf(TABLES),

  method: z.enum(CLUB_METHODS),
  scanIntervalMs: within(ACCESS_LIMITS.scanIntervalMs),
  /** Under the quickest scan, so that a press can always count. */
  minimumCueMs: within({ min: 0, max: ACCESS_LIMITS.scanIntervalMs.min - 1 }),
  spokenScanning: z.boolean(),
  dwellMs: within(ACCESS_LIMITS.dwellMs),
  switches: z.readonly(z.tuple([aSwitch, aSwitch])),

  /** The number of the player's generated name. */
  name: z.nullable(z.int().check(z.gte(0))),
  onboarding: z.enum(["tutorial", "practice", "done"]),
  /** Whether the menu has sent this player to the tutorial, which it does once. */
  welcomed: z.boolean(),
};

export type SettingName = keyof typeof SETTING_SCHEMAS;
export type ClubSettings = {
  readonly [Name in SettingName]: z.infer<(typeof SETTING_SCHEMAS)[Name]>;
};

export const DEFAULT_SETTINGS: ClubSettings = {
  ...DEFAULT_APPEARANCE,
  volume: 0.6,
  haptics: true,
  speech: false,
  toastMs: 3_000,
  boardSize: DEFAULT_MATCH_OPTIONS.boardSize,
  penalty: DEFAULT_MATCH_OPTIONS.penalty,
  pace: DEFAULT_MATCH_OPTIONS.pace,
  textScale: 100,
  method: "direct",
  scanIntervalMs: DEFAULT_ACCESS_PROFILE.scanIntervalMs,
  minimumCueMs: DEFAULT_ACCESS_PROFILE.minimumCueMs,
  spokenScanning: false,
  dwellMs: DEFAULT_ACCESS_PROFILE.dwellMs,
  switches: DEFAULT_SWITCHES,
  name: null,
  onboarding: "tutorial",
  welcomed: false,
};

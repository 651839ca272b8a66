import type { PromptLevel } from "../../engine/play/responses";

/** The pictures that teaching may show, plainest first. */
export const TEACHING_ROLES = [
  "isolated",
  "variation",
  "viewpoint",
  "natural_context",
  "context_complex",
] as const;
export const EXEMPLAR_ROLES = [...TEACHING_ROLES, "unfamiliar"] as const;
export type ExemplarRole = (typeof EXEMPLAR_ROLES)[number];

/** The prompts that a screen can give. The supporter gives, and records, the rest. */
export const SCREEN_PROMPTS = [
  "visual_cue",
  "gesture",
  "verbal_cue",
  "partial_model",
  "full_model",
] as const satisfies readonly PromptLevel[];
export type ScreenPrompt = (typeof SCREEN_PROMPTS)[number];

export const INSTRUCTION_FORMS = ["spoken", "written", "signed", "symbol", "picture"] as const;
export type InstructionForm = (typeof INSTRUCTION_FORMS)[number];

/** The raw responses that are not a picture's asset key. */
export const NO_RESPONSE = "no_response";
export const REFUSED = "refused";
/** In Use, a request for something that is not on the screen. */
export const OTHER_REQUEST = "other_request";

/** Help that only the screen can know of: scanning that says each card's name, and an own board. */
export const SCREEN_AIDS = ["namedAloud", "ownBoard"] as const;
export type ScreenAid = (typeof SCREEN_AIDS)[number];

/** What sets a trial apart from a plain one without being a prompt. */
export const AIDS = [...SCREEN_AIDS, "ownPhoto"] as const;
export type Aid = (typeof AIDS)[number];

export const SETTINGS_LIMITS = {
  targets: { min: 1, max: 12 },
  trials: { min: 1, max: 100 },
  fieldSize: { min: 1, max: 4 },
  responseWindowMs: { min: 2_000, max: 120_000 },
} as const;

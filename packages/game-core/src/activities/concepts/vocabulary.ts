export const TEMPLATES = [
  "single_choice",
  "image_match",
  "discrimination",
  "natural_routine",
  "probe",
] as const;
export type Template = (typeof TEMPLATES)[number];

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

/** From least to most support. */
export const PROMPT_LEVELS = [
  "independent",
  "natural_cue",
  "visual_cue",
  "gesture",
  "verbal_cue",
  "partial_model",
  "full_model",
  "physical_assistance",
] as const;
export type PromptLevel = (typeof PROMPT_LEVELS)[number];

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

/** Each way of responding, with the input method under which its trials are compared. */
export const INPUT_METHOD_OF = {
  touch: "direct",
  mouse: "direct",
  keyboard: "keyboard",
  gamepad: "keyboard",
  switch: "switch",
  eye_gaze: "eye_gaze",
  aac: "aac",
  pointing: "observed",
  gesture: "observed",
  sign: "observed",
  vocalisation: "observed",
  speech: "observed",
  observed: "observed",
} as const;
export type ResponseMode = keyof typeof INPUT_METHOD_OF;
export type InputMethod = (typeof INPUT_METHOD_OF)[ResponseMode];
export const RESPONSE_MODES = Object.keys(INPUT_METHOD_OF) as [ResponseMode, ...ResponseMode[]];

/** The raw responses that are not a picture's asset key. */
export const NO_RESPONSE = "no_response";
export const REFUSED = "refused";
/** In Use, a request for something that is not on the screen. */
export const OTHER_REQUEST = "other_request";

export const isSupporterEntry = (mode: ResponseMode) => INPUT_METHOD_OF[mode] === "observed";

/** Help that only the screen can know of: scanning that says each card's name, and an own board. */
export const SCREEN_AIDS = ["namedAloud", "ownBoard"] as const;
export type ScreenAid = (typeof SCREEN_AIDS)[number];

/** What sets a trial apart from a plain one without being a prompt. */
export const AIDS = [...SCREEN_AIDS, "ownPhoto"] as const;
export type Aid = (typeof AIDS)[number];

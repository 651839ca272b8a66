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

/** Those that give more support. */
export const promptsAbove = (prompt: PromptLevel) =>
  PROMPT_LEVELS.slice(PROMPT_LEVELS.indexOf(prompt) + 1);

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

export const isSupporterEntry = (mode: ResponseMode) => INPUT_METHOD_OF[mode] === "observed";

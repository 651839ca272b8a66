import type { Condition } from "@playpath/game-core/language";
import { isByHand } from "@playpath/game-core/movement";
import type { Figures, FiguresOf } from "../../reports/play-figures";
import { counted, ownCode, percent, perMinute } from "./elements";

export const MEASURES = {
  "concept-accuracy": "Concepts: independent accuracy at first attempts",
  "concept-probe": "Concepts: right and unprompted at the first exposure to a novel picture",
  "concept-use": "Concepts: communicative acts in a routine",
  "set-accuracy": "SET: independent accuracy at first attempts",
  "set-group-sets": "Group SET: sets found by this learner",
  "walk-steps": "Space Walking: complete steps in a round",
} as const;

const PARTS = {
  "first-attempts": "First attempts",
  independent: "Right at the first attempt, unprompted",
  prompted: "Right at the first attempt, with a prompt or hint",
  chance: "Chance level",
  level: "Level or rung",
  "field-size": "Cards to choose from",
  task: "Task",
  "instruction-form": "Form of the instruction",
  "input-method": "Input method",
  "named-aloud": "Scanning named each card aloud",
  "own-photo": "A card was the learner’s own photograph",
  "own-board": "The learner’s own AAC board was shown",
  concepts: "Concepts",
  opportunities: "Opportunities",
  "unprompted-acts": "Communicative acts without a prompt",
  opponent: "Computer opponent",
  hints: "Hint setting",
  "sets-per-minute": "Sets per minute",
  claims: "Claims",
  cooperative: "Played cooperatively",
  "round-form": "Form of the round",
  finished: "The round was finished",
  threshold: "Steps needed for promotion",
  "steps-per-minute": "Steps per minute",
  "head-turns": "Head turns",
  assessment: "Baseline or maintenance play, without prompts or feedback",
  present: "Who was present",
  ending: "How play ended",
  concern: "Safety concern",
} as const;

type Value = string | number | boolean | ReturnType<typeof percent>;
export type Parts = { [Code in keyof typeof PARTS]?: Value | null | undefined };

export interface Measurement {
  readonly code: keyof typeof MEASURES;
  readonly value: Value;
  readonly parts: Parts;
  readonly note?: string | undefined;
}

export function valueElement(value: Value) {
  if (typeof value === "string") return { valueString: value };
  if (typeof value === "boolean") return { valueBoolean: value };
  return typeof value === "number" ? { valueInteger: value } : { valueQuantity: value };
}

export const componentsOf = (parts: Parts) =>
  (Object.keys(parts) as (keyof Parts)[]).flatMap((code) => {
    const value = parts[code];
    if (value === null || value === undefined || value === "") return [];
    return { code: ownCode(code, PARTS[code]), ...valueElement(value) };
  });

const conceptCondition = (condition: Condition): Parts => ({
  level: condition.level,
  "field-size": condition.fieldSize,
  task: condition.task,
  "instruction-form": condition.instructionForm,
  "input-method": condition.inputMethod,
  "named-aloud": condition.namedAloud,
  "own-photo": condition.ownPhoto,
  "own-board": condition.ownBoard,
});

const ERRORLESS = "Errorless learning: with one card there is no wrong choice.";
const INFERRED = "Steps are inferred from head movement: the camera does not see the feet.";
const BY_HAND = "Played with arrow keys or a handheld pad, so it is no evidence of stepping.";

function walking({
  condition: { level, form, inputs },
  ...point
}: FiguresOf<"round">): Measurement {
  const notes = [inputs.includes("camera") && INFERRED, isByHand(inputs) && BY_HAND];
  return {
    code: "walk-steps",
    value: counted(point.steps, "steps"),
    parts: {
      level,
      "round-form": form,
      "input-method": inputs.join(" "),
      finished: point.finished,
      threshold: point.threshold,
      "steps-per-minute": point.stepsPerMinute === null ? null : perMinute(point.stepsPerMinute),
      "head-turns": point.headTurns,
    },
    note: notes.filter(Boolean).join(" "),
  };
}

/** Null for a probe that is no evidence of generalisation. */
export function measurementOf(point: Figures): Measurement | null {
  switch (point.kind) {
    case "teaching":
      return {
        code: "concept-accuracy",
        value: percent(point.independentAccuracy),
        parts: {
          "first-attempts": point.firstAttempts,
          independent: point.independent,
          prompted: point.prompted,
          chance: percent(point.chance),
          concepts: point.targets.join(" "),
          ...conceptCondition(point.condition),
        },
        note: point.condition.fieldSize === 1 ? ERRORLESS : undefined,
      };
    case "probe":
      if (!point.firstExposure || !point.answer) return null;
      return {
        code: "concept-probe",
        value: point.answer.outcome === "independent",
        parts: {
          chance: percent(point.answer.chance),
          concepts: point.conceptKey,
          ...conceptCondition(point.answer.condition),
        },
      };
    case "use":
      return {
        code: "concept-use",
        value: counted(point.acts, "acts"),
        parts: { opportunities: point.opportunities, "unprompted-acts": point.unprompted },
      };
    case "set":
      if (point.independentAccuracy === null || point.chance === null) return null;
      return {
        code: "set-accuracy",
        value: percent(point.independentAccuracy),
        parts: {
          "first-attempts": point.firstAttempts,
          independent: point.independent,
          prompted: point.hinted,
          chance: percent(point.chance),
          "sets-per-minute": point.setsPerMinute === null ? null : perMinute(point.setsPerMinute),
          level: point.condition.rung,
          "input-method": point.condition.inputMethod,
          opponent: point.condition.opponent?.tier,
          hints: point.condition.hints,
        },
      };
    case "round":
      return walking(point);
    case "group":
      return {
        code: "set-group-sets",
        value: counted(point.setsFound, "sets"),
        parts: { claims: point.claims, cooperative: point.condition.cooperative },
      };
  }
}

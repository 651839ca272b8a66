// The fields that exports share between activities. They are published, so each keeps its place.

export const TRIAL_COLUMNS = [
  "event",
  "device_time_utc",
  "kind",
  "counts",
  "trial",
  "attempt",
  "retry",
  "taken_back",
  "first_exposure",
  "outcome",
  "chance",
  "latency_ms",
  "level",
  "input_method",
  "response_mode",
  "concept",
  "node",
  "node_shown",
  "task",
  "field_size",
  "instruction_form",
  "named_aloud",
  "own_photo",
  "own_board",
  "language",
  "target",
  "choices",
  "target_index",
  "response",
  "prompt_level",
  "replays",
  "clinician_override",
  "hints",
  "opponent",
  "opponent_pace",
  "broken_attributes",
  "direction",
] as const;

export const SUMMARY_COLUMNS = [
  "kind",
  "counts",
  "level",
  "input_method",
  "concepts",
  "task",
  "field_size",
  "instruction_form",
  "named_aloud",
  "own_photo",
  "own_board",
  "first_attempts",
  "independent",
  "prompted",
  "wrong",
  "no_response",
  "right_on_retry",
  "independent_accuracy",
  "prompted_accuracy",
  "chance",
  "first_exposure",
  "opportunities",
  "communicative_acts",
  "unprompted_acts",
  "asked_for_target",
  "asked_for_other",
  "refused",
  "opponent",
  "opponent_pace",
  "hint_setting",
  "time_limit_ms",
  "penalty",
  "sets_found",
  "sets_per_minute",
  "hints_used",
  "round_form",
  "directions",
  "step_size_mm",
  "finished",
  "steps",
  "threshold",
  "steps_per_minute",
  "head_turns",
  "time_ms",
  "tracked_share",
  "dizziness_before",
  "dizziness_after",
  "dizziness_by_adult",
  "cooperative",
  "claims",
  "group_sets",
] as const;

/** The components of a FHIR Observation, by their codes. */
export const FHIR_PARTS = {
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

/** A share from 0 to 1, a rate a minute, or a count of the things named. */
export type Unit = "share" | "rate" | { readonly count: string };

export interface Quantity {
  readonly value: number;
  readonly unit: Unit;
}

export const quantity = (value: number | null, unit: Unit): Quantity | null =>
  value === null ? null : { value, unit };

type Cell = string | number | boolean | null | undefined;
type Row<Shared extends string> = Partial<Record<Shared, Cell>> & Record<string, Cell>;

export type TrialRow = Row<(typeof TRIAL_COLUMNS)[number]>;
export type SummaryRow = Row<(typeof SUMMARY_COLUMNS)[number]>;
export type Parts = { readonly [Code in keyof typeof FHIR_PARTS]?: Cell | Quantity };

/** To four places: the counts beside it give the exact figure. */
export const rounded = (value: number | null | undefined) =>
  typeof value === "number" ? Math.round(value * 10_000) / 10_000 : null;

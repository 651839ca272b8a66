import { isCounted } from "../../play/counted";
import { type Figures, type FiguresOf, figuresOf } from "../reports/play-figures";
import { conceptCondition, rounded, setCondition } from "./condition-columns";
import { playTable, type Row } from "./play-columns";

const COLUMNS = [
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

type Summary = Row<typeof COLUMNS>;

const teaching = (point: FiguresOf<"teaching">): Summary => ({
  ...conceptCondition(point.condition),
  concepts: point.targets.join(" "),
  first_attempts: point.firstAttempts,
  independent: point.independent,
  prompted: point.prompted,
  wrong: point.wrong,
  no_response: point.noResponse,
  right_on_retry: point.rightOnRetry,
  independent_accuracy: rounded(point.independentAccuracy),
  prompted_accuracy: rounded(point.promptedAccuracy),
  chance: rounded(point.chance),
});

const probe = ({ conceptKey, firstExposure, answer }: FiguresOf<"probe">): Summary => ({
  concepts: conceptKey,
  first_exposure: firstExposure,
  ...(!(firstExposure && answer) && { counts: false }),
  ...(answer && {
    ...conceptCondition(answer.condition),
    first_attempts: 1,
    ...{ independent: 0, prompted: 0, wrong: 0, no_response: 0 },
    [answer.outcome]: 1,
    chance: rounded(answer.chance),
  }),
});

const use = (point: FiguresOf<"use">): Summary => ({
  opportunities: point.opportunities,
  communicative_acts: point.acts,
  unprompted_acts: point.unprompted,
  asked_for_target: point.askedForTarget,
  asked_for_other: point.askedForOther,
  refused: point.refused,
  no_response: point.noResponse,
});

const set = ({ condition, ...point }: FiguresOf<"set">): Summary => ({
  ...setCondition(condition),
  hint_setting: condition.hints,
  time_limit_ms: condition.timeLimitMs,
  penalty: condition.penalty,
  first_attempts: point.firstAttempts,
  independent: point.independent,
  prompted: point.hinted,
  wrong: point.wrong,
  no_response: point.unanswered,
  independent_accuracy: rounded(point.independentAccuracy),
  chance: rounded(point.chance),
  sets_found: point.setsFound,
  sets_per_minute: rounded(point.setsPerMinute),
  hints_used: point.hintsUsed,
  time_ms: point.activeMs,
});

const round = ({ condition, ...point }: FiguresOf<"round">): Summary => ({
  level: condition.level,
  input_method: condition.inputs.join(" "),
  round_form: condition.form,
  directions: condition.directions.steps.join(" "),
  step_size_mm: condition.reach?.stepMm,
  finished: point.finished,
  steps: point.steps,
  threshold: point.threshold,
  steps_per_minute: rounded(point.stepsPerMinute),
  head_turns: point.headTurns,
  time_ms: point.clockMs,
  tracked_share: rounded(point.tracking?.share),
  dizziness_before: point.ratingBefore,
  dizziness_after: point.ratingAfter,
  dizziness_by_adult: point.ratedByAdult.join(" "),
});

const group = (point: FiguresOf<"group">): Summary => ({
  cooperative: point.condition.cooperative,
  time_limit_ms: point.condition.timeLimitMs,
  claims: point.claims,
  sets_found: point.setsFound,
  group_sets: point.groupSets,
});

const CELLS = { teaching, probe, use, set, round, group };

const cellsOf = (figures: Figures) => (CELLS[figures.kind] as (of: Figures) => Summary)(figures);

/** A row for each point on the charts. A play session without one still gets a row. */
export const summariesCsv = playTable({
  columns: COLUMNS,
  needsEvents: false,
  rowsOf(play, { exposures }) {
    const rows = figuresOf(play, exposures).map((figures) => ({
      kind: figures.kind,
      counts: isCounted(play),
      ...cellsOf(figures),
    }));
    return rows.length > 0 ? rows : [{ kind: "no_figures", counts: false }];
  },
});

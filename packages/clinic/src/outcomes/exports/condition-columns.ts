import type { Condition } from "@playpath/game-core/language";
import type { SetCondition } from "@playpath/game-core/set";

export const conceptCondition = (condition: Condition) => ({
  level: condition.level,
  field_size: condition.fieldSize,
  task: condition.task,
  instruction_form: condition.instructionForm,
  input_method: condition.inputMethod,
  named_aloud: condition.namedAloud,
  own_photo: condition.ownPhoto,
  own_board: condition.ownBoard,
});

export const setCondition = ({ rung, inputMethod, opponent }: SetCondition) => ({
  level: rung,
  input_method: inputMethod,
  opponent: opponent?.tier,
  opponent_pace: opponent?.pace,
});

/** To four places: the counts beside it give the exact figure. */
export const rounded = (value: number | null | undefined) =>
  typeof value === "number" ? Math.round(value * 10_000) / 10_000 : null;

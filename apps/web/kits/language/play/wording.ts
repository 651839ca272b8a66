import type { Feedback, InstructionForm, TrialView } from "@playpath/game-core/language";
import type { StringKey } from "@/shared/speech/locale";

/** The feedback that is worded differently under plain reinforcement. */
export const PLAIN_FEEDBACK: Partial<Record<Feedback["kind"], StringKey>> = {
  correct: "game.feedback.plain.correct",
  try_again: "game.feedback.plain.try_again",
  move_on: "game.feedback.plain.move_on",
};

/** A probe's feedback is always neutral, so it is never affirmed. */
export const affirms = (feedback: Feedback | null | undefined) =>
  feedback?.kind === "correct" || feedback?.kind === "given";

/** Whether the instruction must be written whatever the profile says, as nothing else carries it. */
export function needsWriting(
  form: InstructionForm,
  { symbol, reference }: Pick<TrialView, "symbol" | "reference">,
  audible: boolean,
): boolean {
  if (form === "spoken") return !audible;
  if (form === "written" || form === "signed") return true;
  return symbol === null && reference === null;
}

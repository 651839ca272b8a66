import type { SetView } from "@playpath/game-core/set";
import type { NoteKind } from "@/kits/cards/guidance/strip";

/** What there is to tell the learner now, besides the instruction. */
export function noteIn({ phase, puzzle }: SetView): NoteKind | null {
  if (!puzzle) return null;
  if (puzzle.feedback) return puzzle.feedback.verdict;
  if (phase === "locked_out") return "locked_out";
  if (puzzle.hinted.length > 0) return "hinted";
  if (puzzle.ruledOut.length > 0) return "ruled_out";
  return puzzle.hintOffered ? "offer" : null;
}

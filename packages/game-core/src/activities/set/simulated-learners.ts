import type { ResponseMode } from "../../engine/play/responses";
import type { SimulatedLearner } from "../../engine/play/simulate";
import type { Random } from "../../engine/random";
import { brokenAttributes } from "../../kits/cards/board";
import type { Attribute } from "../../kits/cards/card";
import { claimedBy } from "./puzzle";
import type { SetTherapy } from "./rules";
import type { PuzzleView, SetView } from "./view";

interface SetAbility {
  /** The rung at which half of unaided first attempts are right. It need not be whole. */
  readonly reach: number;
  /** What most wrong claims overlook, where the board allows it. */
  readonly weakAttribute: Attribute | null;
  /** The probability of asking for a hint when unsure. */
  readonly asksForHints: number;
  /** Typical thinking time on the first rung. */
  readonly thinkingMs: number;
}

export const SET_ABILITIES = {
  struggling: { reach: 1.5, weakAttribute: "shading", asksForHints: 0.4, thinkingMs: 7_000 },
  developing: { reach: 5, weakAttribute: "shading", asksForHints: 0.25, thinkingMs: 4_000 },
  fluent: { reach: 12, weakAttribute: null, asksForHints: 0, thinkingMs: 2_000 },
} as const satisfies Record<string, SetAbility>;

/** The last card of a claim whose other cards are right. */
function wrongSlot(puzzle: PuzzleView, weak: Attribute | null, random: Random): number | null {
  const { cards, selected, ruledOut } = puzzle;
  const wrong = cards.flatMap((_, slot) => {
    const trio = ruledOut.includes(slot) ? null : claimedBy(puzzle, [...selected, slot]);
    const broken = trio ? brokenAttributes(trio) : [];
    return broken.length > 0 ? { slot, broken } : [];
  });
  if (wrong.length === 0) return null;
  const overlooked = wrong
    .filter(({ broken }) => weak && broken.includes(weak))
    .sort((a, b) => a.broken.length - b.broken.length)[0];
  return (overlooked && random.next() < 0.8 ? overlooked : random.pick(wrong)).slot;
}

export function setLearner(
  abilityAt: (view: SetView) => SetAbility,
  mode: ResponseMode = "touch",
): SimulatedLearner<SetTherapy> {
  return (view, random) => {
    const { phase, puzzle, level } = view;
    if (phase === "ready") return { afterMs: 1_500, input: { type: "begin", mode } };
    if (!puzzle?.answer || phase === "locked_out") return null;
    const { presentation, selected, hinted, ruledOut, answer } = puzzle;
    if (phase === "feedback") return { afterMs: 3_000, input: { type: "continue", presentation } };

    const { reach, weakAttribute, asksForHints, thinkingMs } = abilityAt(view);
    const help = hinted.length + Number(ruledOut.length > 0) + (puzzle.attempt - 1) / 2;
    const knows = random.next() < 1 / (1 + Math.exp(level - reach - 2 * help));
    const thinking = thinkingMs * (1 + (level - 1) / 3) * (0.5 + random.next());
    const afterMs = selected.length === 0 ? thinking : 700;
    if (!knows && selected.length === 0 && puzzle.canHint && random.next() < asksForHints) {
      return { afterMs, input: { type: "hint", presentation } };
    }

    const slips = !knows && selected.length === answer.length - 1;
    const slot =
      (slips ? wrongSlot(puzzle, weakAttribute, random) : null) ?? answer[selected.length];
    if (slot === undefined) return null;
    return { afterMs, input: { type: "select", slot, mode, presentation } };
  };
}

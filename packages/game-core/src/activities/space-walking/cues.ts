import { openRandom } from "../../engine/random";
import { rotate } from "../../engine/rotation";
import type { Movement } from "./directions";
import type { WalkState } from "./state";

/** With two of each in the bag, the last direction is never a certainty in advance. */
const LONGEST_RUN = 2;

/** Lights the next cue at once: the game adds no pause between steps. */
export function lightCue(state: WalkState, kind: Movement["kind"], litMs: number): WalkState {
  const { stepDirections, headDirections } = state.settings;
  const random = openRandom(state.random);
  const lit = (movement: Movement) => ({
    ...state,
    random: random.state(),
    cue: {
      number: (state.cue?.number ?? 0) + 1,
      movement,
      litMs,
      out: null,
      unbroken: true,
      repeats: 0,
    },
  });
  if (kind === "step") {
    const { drawn, rotation } = rotate(state.stepBag, stepDirections, LONGEST_RUN, random);
    return { ...lit({ kind, direction: drawn }), stepBag: rotation };
  }
  const { drawn, rotation } = rotate(state.headBag, headDirections, LONGEST_RUN, random);
  return { ...lit({ kind, direction: drawn }), headBag: rotation };
}

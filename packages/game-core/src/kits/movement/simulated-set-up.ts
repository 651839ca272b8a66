import type { MovementCommand } from "./schemas";
import type { MovementView } from "./state";
import { type MovementInput, type Rating, thresholdsOf } from "./vocabulary";

export interface SetUpAnswers {
  readonly input?: MovementInput;
  readonly ratingBefore?: Rating | null;
  readonly ratingAfter?: Rating | null;
  /** What the adult says for a player who cannot. */
  readonly adultRating?: Rating;
}

/** What a simulated player does on each of the kit's own screens. Null on any other. */
export function aroundTheRound({ phase, askingAdult, reach }: MovementView, answers: SetUpAnswers) {
  const { input = "camera", ratingBefore = 0, ratingAfter = 0, adultRating = null } = answers;
  const act = (input: MovementCommand | { type: "resume" }, afterMs = 1_000) => ({
    afterMs,
    input,
  });
  if (phase === "new") return act({ type: "begin" }, 0);
  if (phase === "space") return act({ type: "space_cleared" });
  if (phase === "adult") return act({ type: "adult_present" });
  if (phase === "rating_before" || phase === "rating_after") {
    if (askingAdult) return act({ type: "rate", rating: adultRating });
    return act({ type: "rate", rating: phase === "rating_before" ? ratingBefore : ratingAfter });
  }
  if (phase === "set_up") {
    const thresholds = input === "camera" ? thresholdsOf(reach) : null;
    return act({ type: "ready", input, thresholds });
  }
  return phase === "paused" ? act({ type: "resume" }) : null;
}

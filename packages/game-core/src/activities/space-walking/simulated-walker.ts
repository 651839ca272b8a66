import type { SimulatedLearner } from "../../engine/play/simulate";
import type { Movement } from "./directions";
import type { SpaceWalking } from "./rules";
import { thresholdsOf } from "./thresholds";
import type { Rating, WalkInput } from "./vocabulary";

export interface Gait {
  /** For one complete step. */
  readonly stepMs: number;
  /** Each movement takes up to this share more or less. */
  readonly spread?: number;
  /** How many times as long a step to the left takes. */
  readonly leftFactor?: number;
  readonly input?: WalkInput;
  /** The share of cues during which the camera loses the player for a second. */
  readonly losses?: number;
  readonly ratingBefore?: Rating | null;
  readonly ratingAfter?: Rating | null;
  /** What the adult says for a player who cannot. */
  readonly adultRating?: Rating;
  /** What happens once this many steps are made. */
  readonly after?: { readonly steps: number; readonly comes: "stop" | "fall" | "near_fall" };
}

const FRAME_MS = 1000 / 30;
const LOSS_MS = 1_000;

/** A player for one play session. */
export function simulatedWalker(gait: Gait): SimulatedLearner<SpaceWalking> {
  const { stepMs, spread = 0, leftFactor = 1, input = "camera", losses = 0, after } = gait;
  const frames = { frames: 0, tracked: 0 };
  const film = (ms: number, tracked: boolean) => {
    if (input !== "camera") return;
    frames.frames += Math.round(ms / FRAME_MS);
    frames.tracked += tracked ? Math.round(ms / FRAME_MS) : 0;
  };
  const paceOf = ({ kind, direction }: Movement) =>
    kind === "step" && direction === "left" ? stepMs * leftFactor : stepMs;

  return (view, random) => {
    const act = (input: SpaceWalking["input"], afterMs = 1_000) => ({ afterMs, input });
    const { phase, cue } = view;
    if (phase === "new") return act({ type: "begin" }, 0);
    if (phase === "space") return act({ type: "space_cleared" });
    if (phase === "adult") return act({ type: "adult_present" });
    if (phase === "rating_before" || phase === "rating_after") {
      const { ratingBefore = 0, ratingAfter = 0, adultRating = null } = gait;
      if (view.askingAdult) return act({ type: "rate", rating: adultRating });
      return act({ type: "rate", rating: phase === "rating_before" ? ratingBefore : ratingAfter });
    }
    if (phase === "set_up") {
      const thresholds = input === "camera" ? thresholdsOf(view.reach) : null;
      return act({ type: "ready", input, thresholds });
    }
    if (phase === "paused") return { afterMs: 1_000, input: { type: "resume" } };
    if (!cue) return null;

    if (after && view.steps >= after.steps) {
      return after.comes === "stop"
        ? { afterMs: 200, input: { type: "stop", reason: "learner_stop" } }
        : act({ type: "incident", concern: after.comes }, 200);
    }
    if (frames.frames > 0) {
      const report = act({ type: "frames", ...frames }, 0);
      Object.assign(frames, { frames: 0, tracked: 0 });
      return report;
    }
    if (view.lost) {
      film(LOSS_MS, false);
      return act({ type: "found" }, LOSS_MS);
    }
    if (!cue.out && random.next() < losses) return act({ type: "lost", agoMs: 0 }, 0);

    const ms = paceOf(cue.movement) * (1 + spread * (2 * random.next() - 1));
    const by = input === "pad" ? "mat" : input;
    if (by === "supporter" || (by === "mat" && cue.movement.kind === "head_turn")) {
      return act({ type: "confirm", cue: cue.number }, ms);
    }
    film(ms / 2, true);
    return act({ type: cue.out ? "back" : "out", movement: cue.movement, by }, ms / 2);
  };
}

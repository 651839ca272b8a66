import type { SimulatedLearner } from "../../engine/play/simulate";
import { aroundTheRound, type SetUpAnswers } from "../../kits/movement/simulated-set-up";
import type { Movement } from "../../kits/movement/vocabulary";
import type { SpaceWalking } from "./rules";

export interface Gait extends SetUpAnswers {
  /** For one complete step. */
  readonly stepMs: number;
  /** Each movement takes up to this share more or less. */
  readonly spread?: number;
  /** How many times as long a step to the left takes. */
  readonly leftFactor?: number;
  /** The share of cues during which the camera loses the player for a second. */
  readonly losses?: number;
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
    const { cue } = view;
    if (!cue) return aroundTheRound(view, gait);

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

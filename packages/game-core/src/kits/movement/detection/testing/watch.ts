import type { Movement, StepDirection } from "../../vocabulary";
import type { Detector } from "../detector";
import type { PoseSample } from "../pose";

export const step = (direction: StepDirection): Movement => ({ kind: "step", direction });

/** What the detector makes of the samples, in words such as "out step left". Omits `moved`. */
export const watch = (detector: Detector, samples: readonly PoseSample[]): string[] =>
  samples
    .flatMap((sample) => detector.push(sample))
    .filter(({ type }) => type !== "moved")
    .map((signal) =>
      "movement" in signal
        ? `${signal.type} ${signal.movement.kind} ${signal.movement.direction}`
        : signal.type,
    );

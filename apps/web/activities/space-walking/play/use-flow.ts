import type { MovementInput } from "@playpath/game-core/movement";
import type { WalkView } from "@playpath/game-core/space-walking";
import { useState } from "react";

/** The screens of choosing and setting up an input, which the rules know nothing of. */
export type SetUpStep = "choose" | MovementInput | "floor_mat" | "calibrate" | "return";

interface Flow {
  readonly phase: WalkView["phase"];
  readonly step: SetUpStep | null;
  /** A pause outside the round, where the rules have no clock to stop. */
  readonly resting: boolean;
}

const opening = (phase: Flow["phase"]): Flow => ({
  phase,
  step: phase === "set_up" ? "choose" : null,
  resting: false,
});

/** Where the player is within the rules' phase. Each new phase starts afresh. */
export function useFlow(phase: Flow["phase"]) {
  const [kept, setFlow] = useState(() => opening(phase));
  const flow = kept.phase === phase ? kept : opening(phase);
  if (flow !== kept) setFlow(flow);
  return {
    step: flow.step,
    resting: flow.resting,
    go: (step: SetUpStep | null) => setFlow({ phase, step, resting: false }),
    rest: (resting: boolean) => setFlow({ ...flow, resting }),
  };
}

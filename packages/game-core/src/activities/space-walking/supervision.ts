import type { Moment } from "../../engine/activity";
import { type LogLine, levelOffer, type Offer, type Order } from "../../engine/supervision";
import type { WalkEvent } from "./event-schema";
import { eventOf } from "./events";
import { complete } from "./moves";
import { type Change, type Phase, planAt, quietly, type WalkState } from "./state";

/** Set-up calibrates for the level, so from then on a round keeps the plan that it has. */
export const isBeforeSetUp = (phase: Phase) =>
  phase === "space" || phase === "adult" || phase === "rating_before";

function offers({ phase, clock, plan, nextLevel, settings }: WalkState): Offer[] {
  if (phase === "new" || phase === "ended") return [];
  // No step is made while the clock stands still.
  const cued = phase === "round" && clock.since !== null ? ["confirm", "repeat_cue"] : [];
  return [
    ...cued.map((name): Offer => ({ name, forTrial: true })),
    ...(plan.assessment ? [] : [levelOffer(nextLevel ?? plan.level, settings.ceiling)]),
  ];
}

function chooseLevel(state: WalkState, level: number): Change {
  if (!isBeforeSetUp(state.phase)) return quietly({ ...state, nextLevel: level });
  const plan = planAt(level, state.settings, state.plan.playSessionId);
  return { state: { ...state, plan }, events: [eventOf("plan", plan)] };
}

function obey(state: WalkState, { name, chosen }: Order, { at }: Moment): Change {
  const { cue } = state;
  if (name === "level") return chooseLevel(state, Number(chosen[0]));
  if (!cue) return quietly(state);
  if (name === "repeat_cue")
    return quietly({ ...state, cue: { ...cue, repeats: cue.repeats + 1 } });
  // Whatever the round's input, it was a person who saw this one. Its time includes the network's.
  return complete(state, { ...cue, unbroken: false }, "supporter", at);
}

function line({ kind, payload }: WalkEvent): LogLine | null {
  if (kind === "plan") return { what: "level", subject: payload.level };
  if (kind === "round") return { what: "round_over" };
  if (kind === "rating") return { what: "rating", subject: payload.rating ?? "unsure" };
  if (kind !== "step" && kind !== "head_turn") return null;
  return {
    what: payload.input === "supporter" ? `observed_${kind}` : kind,
    subject: payload.direction,
    ms: payload.unbroken ? payload.totalMs : null,
  };
}

const trial = ({ phase, cue }: WalkState) =>
  phase === "round" && cue ? { presentation: cue.number, number: cue.number } : null;

export const supervision = { trial, offers, obey, line };

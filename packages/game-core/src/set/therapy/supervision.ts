import type { Moment } from "../../activity";
import { isAssessment } from "../../play/goal-play";
import { type LogLine, levelOffer, type Offer, type Order } from "../../play/supervision";
import { playTime } from "../clock";
import type { ClaimEvent, SetEvent } from "./event-schema";
import { claim, override, quietly, type Transition } from "./flow";
import { HINTS_A_BOARD, hintsShown, withHint } from "./hints";
import { picksNeeded } from "./puzzle";
import type { SetState, Trial } from "./state";

/** A clinician may give a hint even where the learner may not ask for one. */
function boardOffers(trial: Trial): Offer[] {
  const { ruledOut } = hintsShown(trial);
  const choices = [...trial.deal.cards.keys()].filter((slot) => !ruledOut.includes(slot));
  return [
    // A whole claim at once, so that none is part the learner's and part the clinician's.
    { name: "observe", forTrial: true, choices, picks: picksNeeded(trial.deal) },
    ...(trial.hints < HINTS_A_BOARD ? [{ name: "hint", forTrial: true } as const] : []),
  ];
}

function offers({ phase, paused, footing, settings }: SetState): Offer[] {
  if (phase.name === "ended") return [];
  const board = phase.name === "searching" && !paused ? boardOffers(phase.trial) : [];
  if (isAssessment(settings)) return board.filter(({ name }) => name === "observe");
  return [...board, levelOffer(footing.rung, settings.highestRung)];
}

function obey(state: SetState, { name, chosen }: Order, { at }: Moment): Transition {
  const { phase, mode } = state;
  const now = playTime(state.clock, at);
  if (name === "level") return override(state, Number(chosen[0]), now, "live");
  if (phase.name !== "searching") return quietly(state);
  if (name === "hint") return quietly({ ...state, phase: withHint(phase) });

  const slots = chosen.map(Number);
  const next = claim({ ...state, mode: "observed" }, phase, { kind: "claim", slots }, now);
  // The learner's own way of responding has not changed.
  return { ...next, state: { ...next.state, mode } };
}

function outcomeOf({ kind, payload }: ClaimEvent): string {
  if (kind === "opponent_claim") return "taken";
  if (!payload.correct) return "wrong";
  if (payload.attempt > 1) return "right_on_retry";
  return payload.hints > 0 ? "hinted" : "independent";
}

function line(event: SetEvent): LogLine | null {
  if (event.kind === "rung_change") return { what: "level", subject: event.payload.to };
  if (event.kind === "stop" || event.kind === "command") return null;
  return { what: outcomeOf(event), trial: event.payload.board, ms: event.payload.latencyMs };
}

const trial = ({ phase, presentation }: SetState) =>
  phase.name === "searching" ? { presentation, number: phase.trial.board } : null;

export const supervision = { trial, offers, obey, line };

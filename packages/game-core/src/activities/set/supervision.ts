import type { Moment } from "../../engine/activity";
import { isAssessment } from "../../engine/play/goal-play";
import { type PromptLevel, promptsAbove } from "../../engine/play/responses";
import { type LogLine, levelOffer, type Offer, type Order } from "../../engine/supervision";
import { playTime } from "../../kits/cards/match/state";
import { claim, override, quietly, type Transition, undo } from "./flow";
import { picksNeeded } from "./puzzle";
import type { SetEvent } from "./schemas";
import type { SetState, Trial } from "./state";
import { HINTS_A_BOARD, hintsShown, withHint, withPrompt } from "./state";
import { outcomeOfClaim } from "./summary";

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

function offers({ phase, paused, footing, settings, undoable }: SetState): Offer[] {
  if (phase.name === "ended") return [];
  const searching = phase.name === "searching";
  const stronger = searching ? promptsAbove(phase.trial.prompt) : [];
  const all: Offer[] = [
    ...(searching && !paused ? boardOffers(phase.trial) : []),
    ...(stronger.length > 0
      ? [{ name: "prompt", forTrial: true, choices: stronger } as const]
      : []),
    // It names its entry, so that it can never take back a later one.
    ...(undoable ? [{ name: "undo", choices: [undoable.presentation] }] : []),
  ];
  if (isAssessment(settings)) return all.filter(({ name }) => name !== "hint");
  return [...all, levelOffer(footing.rung, settings.highestRung)];
}

function obey(state: SetState, { name, chosen }: Order, { at }: Moment): Transition {
  const { phase, mode } = state;
  const now = playTime(state.clock, at);
  if (name === "level") return override(state, Number(chosen[0]), now, "live");
  if (name === "undo") return undo(state, now);
  if (phase.name !== "searching") return quietly(state);
  if (name === "prompt")
    return quietly({ ...state, phase: withPrompt(phase, chosen[0] as PromptLevel) });
  if (name === "hint") return quietly({ ...state, phase: withHint(phase) });

  const slots = chosen.map(Number);
  const next = claim({ ...state, mode: "observed" }, phase, { kind: "claim", slots }, now);
  // The learner's own way of responding has not changed.
  return { ...next, state: { ...next.state, mode } };
}

function line(event: SetEvent): LogLine | null {
  if (event.kind === "rung_change") return { what: "level", subject: event.payload.to };
  if (event.kind === "stop" || event.kind === "command") return null;
  if (event.kind === "correction") return { what: "taken_back", trial: event.payload.board };
  const { board, latencyMs, prompt } = event.payload;
  return { what: outcomeOfClaim(event), trial: board, ms: latencyMs, ...(prompt && { prompt }) };
}

const trial = ({ phase, presentation }: SetState) =>
  phase.name === "searching" ? { presentation, number: phase.trial.board } : null;

export const supervision = { trial, offers, obey, line };

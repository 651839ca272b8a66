import { openRandom } from "../../engine/random";
import { momentOf } from "../../kits/cards/clock";
import { dueTime, planClaim } from "../../kits/cards/opponents";
import { LOCK_OUT_MS } from "../../kits/cards/penalties";
import { claim, isTimeUp, moveOn, present, quietly, stop, type Transition } from "./flow";
import { mayHint, opponentIn, type Searching, type SetState, type Verdict } from "./state";

/** How long feedback stays unless the learner moves on. An explanation needs time to take in. */
const FEEDBACK_MS: Record<Verdict, number> = {
  right: 1_600,
  wrong: 15_000,
  shown: 8_000,
  taken: 3_000,
  noted: 1_600,
};

/** After the last board there is no next one during which to take back a slip. */
const LAST_UNDO_MS = 4_000;

function feedbackMs({ undoable, boardsDone, settings }: SetState, verdict: Verdict): number {
  const least = undoable && boardsDone >= settings.sets ? LAST_UNDO_MS : 0;
  return Math.max(FEEDBACK_MS[verdict], least);
}

function searchTimes(state: SetState, phase: Searching) {
  const { settings } = state;
  const opponent = opponentIn(settings);
  const offers = settings.hints === "offered" && !phase.hintOffered && mayHint(state, phase.trial);
  return {
    limit: settings.timeLimitMs ?? Infinity,
    offer: offers ? phase.since + settings.hintDelayMs : Infinity,
    opponent:
      opponent && phase.plan ? dueTime(opponent, phase.plan, phase.selected.length > 0) : Infinity,
  };
}

function nextTimer(state: SetState): number {
  const { phase } = state;
  if (phase.name === "searching") return Math.min(...Object.values(searchTimes(state, phase)));
  if (phase.name === "feedback") return phase.since + feedbackMs(state, phase.verdict);
  return phase.name === "locked_out" ? phase.since + LOCK_OUT_MS : Infinity;
}

export const nextDeadline = (state: SetState) => momentOf(state.clock, nextTimer(state));

/** A timer can fire late. The search ended when it was due, whether or not it did. */
function duringSearch(state: SetState, phase: Searching, now: number): Transition {
  const due = nextTimer(state);
  const times = searchTimes(state, phase);
  if (due === times.limit) return stop(state, "completed", due);

  const opponent = opponentIn(state.settings);
  if (due !== times.opponent || !opponent) {
    return tick({ ...state, phase: { ...phase, hintOffered: true } }, now);
  }
  if (!phase.plan?.misses) {
    return claim(state, phase, { kind: "opponent_claim", slots: phase.trial.deal.answer }, due);
  }
  const random = openRandom(state.random);
  const plan = planClaim(opponent, due, random);
  return tick({ ...state, random: random.state(), phase: { ...phase, plan } }, now);
}

export function tick(state: SetState, now: number): Transition {
  const { phase } = state;
  if (state.paused || now < nextTimer(state)) return quietly(state);
  if (phase.name === "searching") return duringSearch(state, phase, now);
  if (phase.name === "feedback") return moveOn(state, phase, now);
  if (phase.name !== "locked_out") return quietly(state);
  if (isTimeUp(state, now)) return stop(state, "completed", now);
  return quietly(present(state, phase.trial, now));
}

import { openRandom } from "../../../engine/random";
import { guaranteed } from "../../../engine/result";
import { refill } from "../board";
import { byAttribute, type Card } from "../card";
import { stoppedAt } from "../clock";
import { planClaim } from "../opponents";
import { LOCK_OUT_MS, type Penalty, scoreOf } from "../penalties";
import { brokenAttributes, hasSet, isSet, isTrio } from "../sets";
import {
  type Claim,
  type EndReason,
  type MatchEvent,
  type MatchState,
  type MatchStep,
  type PlayerFigures,
  withPlayer,
} from "./state";

export const NO_FIGURES: PlayerFigures = {
  score: 0,
  sets: 0,
  wrongClaims: 0,
  hintsUsed: 0,
  hintedSets: 0,
  streak: 0,
  bestStreak: 0,
  fastestSetMs: null,
  findingMs: 0,
  errors: { number: 0, colour: 0, shading: 0, shape: 0 },
};

function countErrors(errors: PlayerFigures["errors"], { broken }: Claim) {
  if (broken.length === 0) return errors;
  return byAttribute((attribute) => errors[attribute] + Number(broken.includes(attribute)));
}

function countClaim(figures: PlayerFigures, claim: Claim, penalty: Penalty): PlayerFigures {
  const { valid, hinted, tookMs } = claim;
  const { fastestSetMs } = figures;
  const sets = figures.sets + Number(valid);
  const wrongClaims = figures.wrongClaims + Number(!valid);
  const streak = valid ? figures.streak + 1 : 0;
  return {
    score: scoreOf(penalty, sets, wrongClaims),
    sets,
    wrongClaims,
    hintsUsed: figures.hintsUsed,
    hintedSets: figures.hintedSets + Number(valid && hinted),
    streak,
    bestStreak: Math.max(figures.bestStreak, streak),
    fastestSetMs: valid && !hinted ? Math.min(fastestSetMs ?? tookMs, tookMs) : fastestSetMs,
    findingMs: figures.findingMs + (valid ? tookMs : 0),
    errors: countErrors(figures.errors, claim),
  };
}

export function end(state: MatchState, reason: EndReason): MatchStep {
  const ending = state.ending ?? { reason, at: state.now };
  const players = state.players.map((player) => ({
    ...player,
    selected: [],
    hint: null,
    lockedOutUntil: null,
    plan: null,
  }));
  const clock = stoppedAt(ending.at);
  return {
    state: { ...state, players, clock, lock: null, floor: null, ending, over: true },
    events: [{ type: "ended", reason: ending.reason }],
  };
}

export function nextTurn(state: MatchState, after: number): MatchStep {
  const player = (after + 1) % state.players.length;
  return {
    state: { ...withPlayer(state, after, { selected: [] }), floor: { player, until: null } },
    events: [{ type: "turn", player }],
  };
}

function judge(state: MatchState, player: number, cards: readonly Card[]): Claim {
  const { players, rules, table, now } = state;
  const whole = isTrio(cards);
  const valid = whole && isSet(cards);
  // In Pass & Play everyone has seen a hint, whoever asked for it.
  const hinted = players.some(
    ({ hint }, index) => hint !== null && (index === player || rules.claiming !== "open"),
  );
  return {
    number: (state.lastClaim?.number ?? 0) + 1,
    player,
    cards,
    slots: cards.map((card) => table.board.indexOf(card)),
    valid,
    lapsed: !whole,
    broken: whole && !valid ? brokenAttributes(cards) : [],
    hinted,
    at: now,
    tookMs: now - state.readyAt,
  };
}

function reject(state: MatchState, claim: Claim): MatchStep {
  const { rules, now } = state;
  const { figures } = guaranteed(state.players[claim.player], "the claimant");
  const penalised = withPlayer(state, claim.player, {
    figures: countClaim(figures, claim, rules.penalty),
    selected: [],
    lockedOutUntil: rules.penalty === "time" ? now + LOCK_OUT_MS : null,
  });
  const lock = { name: "invalid", until: now + rules.locks.invalidMs } as const;
  return {
    state: { ...penalised, lock, floor: null, lastClaim: claim },
    events: [{ type: "claimed", claim }],
  };
}

function accept(state: MatchState, claim: Claim): MatchStep {
  const { rules, now } = state;
  const { validMs, refillingMs } = rules.locks;
  const table = refill(state.table, claim.cards, state.deck, rules.boardSize);
  const readyAt = now + validMs + refillingMs;
  const random = openRandom(state.random);
  const events: MatchEvent[] = [{ type: "claimed", claim }];
  const anyGone = (cards: readonly Card[]) => cards.some((card) => claim.cards.includes(card));

  const players = state.players.map((player, index) => {
    const { seat, figures, selected, hint, lockedOutUntil } = player;
    const claimant = index === claim.player;
    // What is left of a selection would be finished into a claim that nobody meant.
    const lost = !claimant && anyGone(selected);
    if (lost) events.push({ type: "selection_lost", player: index });
    return {
      seat,
      lockedOutUntil,
      figures: claimant ? countClaim(figures, claim, rules.penalty) : figures,
      selected: claimant || lost ? [] : selected,
      hint: hint && anyGone(hint.set) ? null : hint,
      plan: seat.kind === "computer" ? planClaim(seat, readyAt, random) : null,
    };
  });
  if (table.board.length > state.table.board.length) {
    events.push({ type: "grew", size: table.board.length });
  }

  const won = players.some(({ figures }) => figures.score >= (rules.targetScore ?? Infinity));
  const reason = won ? "target_reached" : hasSet(table.board) ? null : "no_sets_left";
  return {
    state: {
      ...state,
      random: random.state(),
      table,
      players,
      readyAt,
      lock:
        readyAt > now
          ? { name: "valid", until: now + validMs, boardBefore: state.table.board }
          : null,
      floor: null,
      lastClaim: claim,
      ending: reason && { reason, at: now },
    },
    events,
  };
}

/** Scores cards that are on the board. Fewer than three are a buzz that has lapsed. */
export function resolveClaim(state: MatchState, player: number, cards: readonly Card[]): MatchStep {
  const claim = judge(state, player, cards);
  const scored = claim.valid ? accept(state, claim) : reject(state, claim);
  if (state.rules.claiming !== "turns" || scored.state.ending) return scored;
  const turned = nextTurn(scored.state, player);
  return { state: turned.state, events: [...scored.events, ...turned.events] };
}

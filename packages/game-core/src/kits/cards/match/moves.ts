import { openRandom } from "../../../engine/random";
import { guaranteed } from "../../../engine/result";
import { brokenAttributes, cardsAt, findSets, hasSet, isSet, isTrio, refill } from "../board";
import { byAttribute, type Card } from "../card";
import { LOCK_OUT_MS, type Penalty, planClaim, scoreOf } from "./rules";
import {
  type Claim,
  type EndReason,
  type MatchEvent,
  type MatchState,
  type MatchStep,
  type Player,
  type PlayerFigures,
  type PlayerInput,
  quietly,
  stoppedAt,
  withPlayer,
} from "./state";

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

function nextTurn(state: MatchState, after: number): MatchStep {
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

/** One card of a set, then a second. A third would be the answer. */
const HINTS_A_SET = 2;

const isLive = ({ clock, lock }: MatchState) => clock.runningSince !== null && lock === null;

const isFree = (state: MatchState, player: Player | undefined) =>
  isLive(state) && player?.seat.kind === "human" && player.lockedOutUntil === null;

export const maySelect = (state: MatchState, index: number) =>
  isFree(state, state.players[index]) &&
  (state.rules.claiming === "open" || state.floor?.player === index);

export const mayBuzz = (state: MatchState, index: number) =>
  isFree(state, state.players[index]) && state.rules.claiming === "tap_zones" && !state.floor;

export const hintsLeft = ({ rules }: MatchState, { figures }: Player) =>
  rules.hintLimit === null ? null : rules.hintLimit - figures.hintsUsed;

export function mayHint(state: MatchState, index: number): boolean {
  const player = state.players[index];
  if (!player || !maySelect(state, index)) return false;
  return hintsLeft(state, player) !== 0 && (player.hint?.shown ?? 0) < HINTS_A_SET;
}

function hint(state: MatchState, index: number, { hint, figures }: Player): MatchStep {
  const { board } = state.table;
  const [slots] = findSets(board);
  if (!slots) return quietly(state);
  return {
    state: withPlayer(state, index, {
      hint: { set: hint?.set ?? cardsAt(board, slots), shown: (hint?.shown ?? 0) + 1 },
      figures: { ...figures, hintsUsed: figures.hintsUsed + 1 },
    }),
    events: [{ type: "hinted", player: index }],
  };
}

function claimWhole(state: MatchState, player: number, cards: readonly Card[]): MatchStep {
  if (!isTrio(cards) || new Set(cards).size < 3) return quietly(state);
  const { board, dealt } = state.table;
  if (cards.every((card) => card !== null && board.includes(card))) {
    const allowed = maySelect(state, player) || mayBuzz(state, player);
    return allowed ? resolveClaim(state, player, [...cards]) : quietly(state);
  }
  // Losing a race is no mistake. Naming a card that was never dealt is no race.
  const seen = state.deck.slice(0, dealt);
  if (!cards.every((card) => seen.includes(card))) return quietly(state);
  return { state, events: [{ type: "stale", player }] };
}

/** Gives back the very same state for a move that this player may not make now. */
export function move(state: MatchState, input: PlayerInput): MatchStep {
  const index = input.player;
  const player = state.players[index];
  if (!player) return quietly(state);

  switch (input.type) {
    case "claim":
      return claimWhole(state, index, input.cards);
    case "select": {
      const offered = state.table.board.includes(input.card);
      if (!maySelect(state, index) || !offered || player.selected.includes(input.card)) break;
      const selected = [...player.selected, input.card];
      if (isTrio(selected)) return resolveClaim(state, index, selected);
      return quietly(withPlayer(state, index, { selected }));
    }
    case "deselect": {
      if (!maySelect(state, index) || !player.selected.includes(input.card)) break;
      const selected = player.selected.filter((card) => card !== input.card);
      return quietly(withPlayer(state, index, { selected }));
    }
    case "hint":
      if (!mayHint(state, index)) break;
      return hint(state, index, player);
    case "buzz": {
      if (!mayBuzz(state, index)) break;
      const floor = { player: index, until: state.now + state.rules.buzzWindowMs };
      return { state: { ...state, floor }, events: [{ type: "buzzed", player: index }] };
    }
    case "pass":
      if (state.rules.claiming !== "turns" || !isLive(state)) break;
      if (state.floor?.player === index) return nextTurn(state, index);
  }
  return quietly(state);
}

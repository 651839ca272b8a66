import { openRandom } from "../../../engine/random";
import { dueTime, type Opponent, planClaim } from "../opponents";
import { cardsAt, findSets } from "../sets";
import { end, resolveClaim } from "./claims";
import { type MatchState, type MatchStep, type Player, quietly, withPlayer } from "./state";

const isChoosing = ({ selected }: Player) => selected.length > 0;

const opponentTime = (state: MatchState, { seat, plan }: Player) =>
  seat.kind === "computer" && plan && !state.lock
    ? dueTime(seat, plan, state.players.some(isChoosing))
    : Infinity;

/** When something next happens by itself, in play time. Infinity if nothing will. */
export function nextTimer(state: MatchState): number {
  const { lock, floor, rules, now } = state;
  if (state.over) return Infinity;
  if (state.ending) return lock?.until ?? now;
  let time = Math.min(
    rules.timeLimitMs ?? Infinity,
    lock?.until ?? Infinity,
    floor?.until ?? Infinity,
  );
  for (const player of state.players) {
    time = Math.min(time, player.lockedOutUntil ?? Infinity, opponentTime(state, player));
  }
  return Math.max(time, now);
}

function opponentActs(state: MatchState, index: number, seat: Opponent, misses: boolean) {
  const random = openRandom(state.random);
  if (misses) {
    const plan = planClaim(seat, state.now, random);
    return {
      state: withPlayer({ ...state, random: random.state() }, index, { plan }),
      events: [{ type: "missed", player: index }],
    } as const;
  }
  const { board } = state.table;
  const held = state.players.flatMap(({ selected }) => selected);
  const sets = findSets(board).map((slots) => cardsAt(board, slots));
  const untouched = sets.filter((set) => !set.some((card) => held.includes(card)));
  const cards = random.pick(untouched.length > 0 ? untouched : sets);
  return resolveClaim({ ...state, random: random.state() }, index, cards);
}

/** Runs one timer that has come due by `state.now`. */
export function fireTimer(state: MatchState): MatchStep {
  const { lock, floor, ending, rules, now } = state;
  const due = (time: number | null) => time !== null && time <= now;

  if (!ending && due(rules.timeLimitMs)) return end(state, "time_up");
  if (lock && due(lock.until)) {
    const refilling = { name: "refilling", until: state.readyAt } as const;
    return quietly({ ...state, lock: lock.name === "valid" ? refilling : null });
  }
  if (ending) return end(state, ending.reason);

  for (const [index, player] of state.players.entries()) {
    const { seat, plan, selected, lockedOutUntil } = player;
    if (due(lockedOutUntil)) return quietly(withPlayer(state, index, { lockedOutUntil: null }));
    if (floor?.player === index && due(floor.until)) return resolveClaim(state, index, selected);
    if (seat.kind === "computer" && plan && due(opponentTime(state, player))) {
      return opponentActs(state, index, seat, plan.misses);
    }
  }
  throw new Error("Expected a timer that is due");
}

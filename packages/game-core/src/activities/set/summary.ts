import { groupBy, sumOf } from "../../engine/lists";
import { assessmentMark } from "../../engine/play/goal-play";
import { INPUT_METHOD_OF, type InputMethod } from "../../engine/play/responses";
import type { StopReason } from "../../engine/vocabulary";
import type { Opponent } from "../../kits/cards/opponents";
import { byAttribute } from "../../kits/cards/totals";
import type { ClaimEvent, RungChange, Search, SetEvent } from "./event-schema";
import { type Footing, onRung } from "./ladder";
import { isUnaided, outcomeOfClaim, standingEvents } from "./outcome";
import type { SetTally } from "./tally";

/** Figures may be compared or added only within one condition. */
export interface SetCondition {
  readonly rung: number;
  readonly inputMethod: InputMethod;
  readonly opponent: Opponent | null;
}

export interface SetBlock extends SetTally {
  readonly condition: SetCondition;
  /** The number of its latest board, since play can return to a condition. */
  readonly lastBoard: number;
  /** Of the first attempts that were right without a hint or help. */
  readonly latenciesMs: readonly number[];
}

export interface SetSummary {
  readonly stopReason: StopReason | null;
  /** First attempts. */
  readonly trials: number;
  /** Where the learner was left. Null when this play session says nothing about the level. */
  readonly footing: Footing | null;
  /** In order of first appearance. One whose only board was cut short has no first attempts. */
  readonly blocks: readonly SetBlock[];
  readonly rungChanges: readonly RungChange[];
  readonly assessment?: true;
}

interface Spell {
  readonly search: Search;
  readonly ending: ClaimEvent | null;
}

function spellsIn(event: SetEvent): Spell[] {
  if (event.kind === "command" || event.kind === "correction") return [];
  if (event.kind === "claim" || event.kind === "opponent_claim") {
    return [{ search: event.payload, ending: event }];
  }
  return event.detail.unfinished ? [{ search: event.detail.unfinished, ending: null }] : [];
}

const isIndependent = ({ ending }: Spell) => ending && outcomeOfClaim(ending) === "independent";

function tallyOf(spells: readonly Spell[]): SetTally {
  const endedBy = (kind: ClaimEvent["kind"]) =>
    spells.flatMap(({ ending }) => (ending?.kind === kind ? ending.payload : []));
  const isFirst = ({ attempt }: Search) => attempt === 1;
  const [claims, taken] = [endedBy("claim"), endedBy("opponent_claim")];
  const [firsts, unanswered] = [claims.filter(isFirst), taken.filter(isFirst)];
  const right = firsts.filter(({ correct }) => correct);
  const errors = claims.filter(({ correct }) => !correct);
  return {
    firstAttempts: firsts.length + unanswered.length,
    independent: right.filter(isUnaided).length,
    hinted: right.filter((one) => !isUnaided(one)).length,
    wrong: firsts.length - right.length,
    unanswered: unanswered.length,
    expectedByChance: sumOf([...firsts, ...unanswered], ({ chance }) => chance),
    setsFound: claims.filter(({ correct }) => correct).length,
    activeMs: sumOf(spells, ({ search }) => search.latencyMs),
    hintsUsed: sumOf(spells, ({ search }) => search.newHints),
    opponentSets: taken.length,
    errors: byAttribute((attribute) => ({
      broken: errors.filter(({ broken }) => broken.includes(attribute)).length,
      possible: errors.filter(({ breakable }) => breakable.includes(attribute)).length,
    })),
  };
}

function footingAfter(event: SetEvent): Footing | null {
  if (event.kind === "stop" || event.kind === "command") return null;
  return event.kind === "rung_change" ? onRung(event.payload.to) : event.detail.footing;
}

export function summarise(recorded: readonly SetEvent[]): SetSummary {
  const events = standingEvents(recorded);
  const spells = events.flatMap(spellsIn);
  const blocks = groupBy(spells, ({ search: { rung, mode, opponent } }) => ({
    rung,
    inputMethod: INPUT_METHOD_OF[mode],
    opponent,
  })).map(({ key, items }) => ({
    condition: key,
    lastBoard: Math.max(...items.map(({ search }) => search.board)),
    latenciesMs: items.filter(isIndependent).map(({ search }) => search.latencyMs),
    ...tallyOf(items),
  }));
  return {
    stopReason: events.find((event) => event.kind === "stop")?.payload.reason ?? null,
    trials: sumOf(blocks, ({ firstAttempts }) => firstAttempts),
    footing: events.map(footingAfter).findLast((footing) => footing !== null) ?? null,
    blocks,
    ...assessmentMark(spells.some(({ search }) => search.assessment)),
    rungChanges: events.flatMap((event) => (event.kind === "rung_change" ? event.payload : [])),
  };
}

import { groupBy, sumOf } from "../../engine/lists";
import { assessmentMark } from "../../engine/play/goal-play";
import { INPUT_METHOD_OF, type InputMethod } from "../../engine/play/responses";
import type { StopReason } from "../../engine/vocabulary";
import { type Attribute, byAttribute } from "../../kits/cards/card";
import type { Opponent } from "../../kits/cards/match/rules";
import { type Footing, onRung } from "./ladder";
import type { ClaimEvent, RungChange, Search, SetEvent } from "./schemas";

/** With no hint from the screen, and no help from a person. */
export const isUnaided = ({ hints, prompt }: Search) => hints === 0 && prompt === undefined;

export function outcomeOfClaim({ kind, payload }: ClaimEvent) {
  if (kind === "opponent_claim") return "taken";
  if (!payload.correct) return "wrong";
  if (payload.attempt > 1) return "right_on_retry";
  if (isUnaided(payload)) return "independent";
  return payload.prompt ? "prompted" : "hinted";
}

type Correction = Extract<SetEvent, { kind: "correction" }>["payload"];

function isTakenBack(event: SetEvent, { board, attempt, atMs }: Correction): boolean {
  if (event.kind === "rung_change") {
    const { reason } = event.payload;
    return event.payload.atMs === atMs && (reason === "mastered" || reason === "struggling");
  }
  if (event.kind !== "claim") return false;
  return event.payload.board === board && event.payload.attempt === attempt;
}

/** The events that no later correction has taken back. */
export const standingEvents = <Event extends SetEvent>(events: readonly Event[]): Event[] =>
  events.filter(
    (event, index) =>
      !events.some(
        (later: SetEvent, at) =>
          at > index && later.kind === "correction" && isTakenBack(event, later.payload),
      ),
  );

export interface AttributeErrors {
  /** Wrong claims, at any attempt, that broke the rule in this attribute. */
  readonly broken: number;
  /** Wrong claims on boards where it could have been broken. */
  readonly possible: number;
}

/** Counts, which can be added up. The four outcomes of a first attempt sum to `firstAttempts`. */
export interface SetTally {
  readonly firstAttempts: number;
  readonly independent: number;
  /** Right at the first attempt, with a hint or a person's help. */
  readonly hinted: number;
  readonly wrong: number;
  /** Taken by the opponent before any claim. Like a timeout, it counts against accuracy. */
  readonly unanswered: number;
  /** How many of the first attempts guessing would be expected to get right. */
  readonly expectedByChance: number;
  /** At any attempt, with or without hints. */
  readonly setsFound: number;
  /** Time spent searching: not feedback, lock-outs or pauses. */
  readonly activeMs: number;
  readonly hintsUsed: number;
  readonly opponentSets: number;
  readonly errors: Readonly<Record<Attribute, AttributeErrors>>;
}

export function addSetTallies(tallies: readonly SetTally[]): SetTally {
  const sum = (key: Exclude<keyof SetTally, "errors">) => sumOf(tallies, (tally) => tally[key]);
  return {
    firstAttempts: sum("firstAttempts"),
    independent: sum("independent"),
    hinted: sum("hinted"),
    wrong: sum("wrong"),
    unanswered: sum("unanswered"),
    expectedByChance: sum("expectedByChance"),
    setsFound: sum("setsFound"),
    activeMs: sum("activeMs"),
    hintsUsed: sum("hintsUsed"),
    opponentSets: sum("opponentSets"),
    errors: byAttribute((attribute) => ({
      broken: sumOf(tallies, ({ errors }) => errors[attribute].broken),
      possible: sumOf(tallies, ({ errors }) => errors[attribute].possible),
    })),
  };
}

const over = (amount: number, base: number) => (base > 0 ? amount / base : null);

export const ratesOf = (tally: SetTally) => ({
  independentAccuracy: over(tally.independent, tally.firstAttempts),
  chance: over(tally.expectedByChance, tally.firstAttempts),
  setsPerMinute: over(tally.setsFound * 60_000, tally.activeMs),
  hintsPerBoard: over(tally.hintsUsed, tally.firstAttempts),
  errorRates: byAttribute((name) => over(tally.errors[name].broken, tally.errors[name].possible)),
});

/** Each is null where there is nothing to divide by. Shares run from 0 to 1. */
export type SetRates = ReturnType<typeof ratesOf>;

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

export interface SetProgress {
  readonly level: number | null;
  /** The latest boards, so that short rounds add up. It counts only while its rung is the level. */
  readonly footing: Footing | null;
}

export const INITIAL_PROGRESS: SetProgress = { level: null, footing: null };

export const advance = (progress: SetProgress, { footing }: SetSummary): SetProgress =>
  footing ? { level: footing.rung, footing } : progress;

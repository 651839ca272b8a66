import { guaranteed } from "../../../engine/result";
import { cardsAt, cardsOn, findSets, type Trio, thirdCard } from "../board";
import { ALL_CARDS, type Card } from "../card";
import { HUMAN, type MatchRules, type MatchSetup, STANDARD_RULES } from "../match/rules";
import type { MatchEvent, MatchInput, MatchState } from "../match/state";
import { nextMatchDeadline, startMatch, stepMatch, viewMatch } from "../match/step";

/** The most cards that can hold no set. */
export const NO_SET_CARDS: readonly Card[] =
  "0001 0002 0010 0020 0112 0121 0212 0221 1012 1021 1111 1122 1211 1222 2012 2021 2111 2122 2211 2222"
    .split(" ")
    .map((digits) => Number.parseInt(digits, 3));

export const deckStarting = (cards: readonly Card[]) => [...new Set([...cards, ...ALL_CARDS])];

/** A match under test, on a clock that moves only when told to. */
export class TestMatch {
  state: MatchState;
  events: MatchEvent[] = [];
  at = 1_000.25;

  constructor(rules: Partial<MatchRules> = {}, setup: Partial<MatchSetup> = {}) {
    const whole = { seed: 1, seats: [HUMAN], ...setup, rules: { ...STANDARD_RULES, ...rules } };
    this.state = startMatch(whole, this.at);
  }

  send(input: MatchInput): readonly MatchEvent[] {
    const { state, events } = stepMatch(this.state, { ...input, at: this.at });
    this.state = state;
    this.events.push(...events);
    return events;
  }

  ignores(input: MatchInput): boolean {
    const before = this.state;
    return this.send(input).length === 0 && this.state === before;
  }

  wait(ms: number) {
    this.at += ms;
    return this.send({ type: "tick" });
  }

  waitForDeadline() {
    this.at = guaranteed(nextMatchDeadline(this.state) ?? undefined, "a deadline");
    return this.send({ type: "tick" });
  }

  select(cards: readonly Card[], player = 0) {
    return cards.flatMap((card) => this.send({ type: "select", player, card }));
  }

  view(viewer: number | null = 0) {
    return viewMatch(this.state, viewer);
  }

  sets(): Trio[] {
    const { board } = this.state.table;
    return findSets(board).map((slots) => cardsAt(board, slots));
  }

  aSet(): Trio {
    return guaranteed(this.sets()[0], "a set");
  }

  notASet(): Trio {
    const [a, b] = this.aSet();
    const c = cardsOn(this.state.table.board).find((c) => ![a, b, thirdCard(a, b)].includes(c));
    return [a, b, guaranteed(c, "another card")];
  }

  /** Player 0 finds a set whenever they have had this long to look. */
  playOut(thinkingMs = 0) {
    while (!this.state.over) {
      if (this.state.lock) this.waitForDeadline();
      else if (this.wait(thinkingMs).length === 0) this.select(this.aSet());
    }
    return guaranteed(this.view().outcome ?? undefined, "an outcome");
  }
}

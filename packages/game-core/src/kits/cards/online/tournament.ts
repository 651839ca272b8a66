import { DAY_MS, MINUTE_MS } from "../../../engine/play/calendar-day";
import type { Placing } from "./room";

const WEEK_MS = 7 * DAY_MS;
/** From the weekday of 1 January 1970. */
const WEEKDAYS = ["thu", "fri", "sat", "sun", "mon", "tue", "wed"];
const START = /^(?:(mon|tue|wed|thu|fri|sat|sun) +)?([01]?\d|2[0-3]):([0-5]\d)$/;

export const DEFAULT_TOURNAMENTS = "00:00,06:00,12:00,18:00";

/** When tournaments start, in milliseconds into each week, in order. Empty holds none. */
export type Schedule = readonly number[];

/** Reads "off", or times in UTC such as "18:00,sat 10:30". Null if it is neither. */
export function readSchedule(text: string): Schedule | null {
  if (text === "off") return [];
  const starts = new Set<number>();
  for (const entry of text.split(",")) {
    const [matched, weekday, hours, minutes] = START.exec(entry.trim().toLowerCase()) ?? [];
    if (!matched) return null;
    const time = (Number(hours) * 60 + Number(minutes)) * MINUTE_MS;
    for (const [day, name] of WEEKDAYS.entries()) {
      if (!weekday || weekday === name) starts.add(day * DAY_MS + time);
    }
  }
  return [...starts].sort((a, b) => a - b);
}

export function nextStarts(schedule: Schedule, now: number, count: number): number[] {
  const thisWeek = now - (now % WEEK_MS);
  return Array.from({ length: count + 1 }, (_, week) => thisWeek + week * WEEK_MS)
    .flatMap((week) => schedule.map((start) => week + start))
    .filter((start) => start > now)
    .slice(0, count);
}

export const ENTRANTS = { min: 2, max: 64 } as const;

/** A seed, from 1. `nobody` is a bye, or what a match leaves when neither player stays for it. */
export type Place = number | "nobody" | "undecided";

export interface Fixture {
  /** Both from 0. */
  readonly round: number;
  readonly slot: number;
  readonly sides: readonly [Place, Place];
  readonly winner: Place;
}

interface Played extends Pick<Fixture, "round" | "slot"> {
  readonly winner: number | null;
}

/** The order in which the best two can meet only in the final: 1, 8, 4, 5, 2, 7, 3, 6. */
function seedOrder(size: number): number[] {
  return size === 1 ? [1] : seedOrder(size / 2).flatMap((seed) => [seed, size + 1 - seed]);
}

function winnerOf([a, b]: Fixture["sides"], played: Played | undefined): Place {
  if (a === "undecided" || b === "undecided") return "undecided";
  if (a === "nobody") return b;
  if (b === "nobody") return a;
  return played ? (played.winner ?? "nobody") : "undecided";
}

/** The whole single-elimination bracket, round by round, follows from the matches played. */
export function bracketOf(entrants: number, played: readonly Played[]): Fixture[][] {
  const size = 2 ** Math.ceil(Math.log2(Math.max(entrants, ENTRANTS.min)));
  let places = seedOrder(size).map((seed): Place => (seed <= entrants ? seed : "nobody"));
  const rounds: Fixture[][] = [];
  for (let round = 0; places.length > 1; round++) {
    const fixtures = Array.from({ length: places.length / 2 }, (_, slot) => {
      const sides = [places[2 * slot] ?? "nobody", places[2 * slot + 1] ?? "nobody"] as const;
      const result = played.find((match) => match.round === round && match.slot === slot);
      return { round, slot, sides, winner: winnerOf(sides, result) };
    });
    rounds.push(fixtures);
    places = fixtures.map(({ winner }) => winner);
  }
  return rounds;
}

export const championOf = (bracket: readonly (readonly Fixture[])[]): Place =>
  bracket.at(-1)?.[0]?.winner ?? "undecided";

/** The seeds who must now play this fixture, the better first. Null if none must. */
export function dueToPlay({ sides: [a, b], winner }: Fixture): [number, number] | null {
  if (winner !== "undecided" || typeof a !== "number" || typeof b !== "number") return null;
  return [Math.min(a, b), Math.max(a, b)];
}

/**
 * The seat that goes through, or null if both forfeited. A tie goes to fewer wrong claims, then
 * to less time spent finding sets, then to the first seat, which the better seed has.
 */
export function seatGoingThrough(placings: readonly Omit<Placing, "who">[]): number | null {
  const [best] = placings
    .filter(({ forfeited }) => !forfeited)
    .sort(
      (a, b) =>
        a.rank - b.rank ||
        (a.figures?.wrongClaims ?? 0) - (b.figures?.wrongClaims ?? 0) ||
        (a.figures?.findingMs ?? 0) - (b.figures?.findingMs ?? 0) ||
        a.seat - b.seat,
    );
  return best?.seat ?? null;
}

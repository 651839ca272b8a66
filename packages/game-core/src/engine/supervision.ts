export type Choice = number | string;

/** What a supervising clinician asks for. */
export interface Order {
  readonly name: string;
  readonly chosen: Choice[];
}

/** An order that can be given now. */
export interface Offer {
  readonly name: string;
  /** It is about one presentation, and is refused as late once that has gone. */
  readonly forTrial?: true;
  readonly choices?: readonly Choice[];
  /** How many of the choices an order names, if not one. */
  readonly picks?: number;
  /** The choice now in force, for an order that sets something. */
  readonly current?: Choice;
}

export interface OpenTrial {
  /** Counts every chance to respond, retries included. */
  readonly presentation: number;
  /** As the record numbers it. */
  readonly number: number;
}

export interface CommandInput {
  readonly type: "command";
  /** A command that is repeated acts once. */
  readonly id: string;
  /** The staff member's id. */
  readonly by: string;
  /** What the clinician was looking at. */
  readonly presentation: number | null;
  readonly order: Order;
}

/** `ignored` is an order that is not on offer, or that would change nothing. */
export type CommandOutcome = "done" | "late" | "ignored";

/** An event as the running log tells it. Its strings are keys, so that none can be a name. */
export interface LogLine {
  readonly what: string;
  readonly trial?: number;
  readonly subject?: Choice;
  readonly prompt?: string;
  readonly ms?: number | null;
}

/** Levels count from 1. */
export const levelOffer = (current: number, top: number): Offer => ({
  name: "level",
  choices: Array.from({ length: top }, (_, index) => index + 1),
  current,
});

import { guaranteed } from "../../engine/result";

/** Complete two given cards with a third, or find all three on a board. */
type Task = "third" | "all";

interface Rung {
  /** How many attributes differ from card to card. */
  readonly varying: number;
  readonly task: Task;
  /** How many cards there are to choose from. */
  readonly cards: number;
}

/** Rung 1 comes first. An assignment's level is its rung. */
export const LADDER: readonly Rung[] = [
  { varying: 1, task: "third", cards: 3 },
  { varying: 1, task: "all", cards: 4 },
  { varying: 2, task: "third", cards: 4 },
  { varying: 2, task: "all", cards: 6 },
  { varying: 3, task: "third", cards: 6 },
  { varying: 3, task: "all", cards: 9 },
  { varying: 4, task: "third", cards: 9 },
  { varying: 4, task: "all", cards: 12 },
];

export const rungAt = (rung: number) => guaranteed(LADDER[rung - 1], `rung ${rung}`);

/** Of the latest six boards on a rung, five independent move up and four that were not move down. */
export const ADAPTATION = { window: 6, up: 5, down: 4 } as const;

export interface Footing {
  readonly rung: number;
  /** Whether each of the latest boards on this rung was right at the first attempt, unaided. */
  readonly recent: readonly boolean[];
}

export const onRung = (rung: number): Footing => ({ rung, recent: [] });

export function adapt({ rung, recent }: Footing, independent: boolean, highest: number): Footing {
  const latest = [...recent, independent].slice(-ADAPTATION.window);
  const alike = latest.filter((board) => board === independent).length;
  if (independent && alike >= ADAPTATION.up && rung < highest) return onRung(rung + 1);
  if (!independent && alike >= ADAPTATION.down && rung > 1) return onRung(rung - 1);
  return { rung, recent: latest };
}

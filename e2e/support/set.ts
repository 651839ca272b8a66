import {
  type Card,
  cardOf,
  type Face,
  findSets,
  isSet,
  type Trio,
  VALUES,
} from "@playpath/game-core/cards";
import { DEFAULT_SET_SETTINGS } from "@playpath/game-core/set";
import { expect, type Locator, type Page } from "@playwright/test";
import type { Clinic } from "./api";

const NUMBERS = ["one", "two", "three"];

/** Reads a card as a listener would, from its English name, such as "two green open ovals". */
export function cardNamed(name: string): Card {
  const [number = "", colour, shading, shape] = name.split(/[ ,]+/);
  const face = {
    number: VALUES.number[NUMBERS.indexOf(number)],
    colour: VALUES.colour.find((value) => value === colour),
    shading: VALUES.shading.find((value) => value === shading),
    shape: VALUES.shape.find((value) => shape?.startsWith(value)),
  };
  if (Object.values(face).includes(undefined)) throw new Error(`No card is named "${name}"`);
  return cardOf(face as Face);
}

/** The board, known only by its controls and their accessible names. */
export class SetTable {
  readonly board: Locator;
  readonly cards: Locator;

  constructor(page: Page) {
    this.board = page.getByRole("group", { name: "Cards on the table" });
    this.cards = this.board.getByRole("button");
  }

  /** In reading order, once they have all landed. */
  async read(): Promise<Card[]> {
    await expect(this.board).toHaveAttribute("data-settled", "true");
    const names = await this.cards.evaluateAll((cards) => cards.map((card) => card.ariaLabel));
    return names.map((name) => cardNamed(name ?? ""));
  }

  async findSet(): Promise<Locator[]> {
    const [set] = findSets(await this.read());
    if (!set) throw new Error("The table holds no set");
    return set.map((place) => this.cards.nth(place));
  }

  async findNonSet(): Promise<Locator[]> {
    const firstThree = (await this.read()).slice(0, 3) as unknown as Trio;
    return [0, 1, isSet(firstThree) ? 3 : 2].map((place) => this.cards.nth(place));
  }

  /** A click waits for its card to be enabled. */
  async claim(cards: Locator[]): Promise<void> {
    for (const card of cards) await card.click();
  }
}

export const assignSet = ({ api }: Clinic, learnerId: string, changes: { sets?: number } = {}) =>
  api.programs.assign.mutate({
    learnerId,
    activity: "set",
    plans: [
      {
        settings: { ...DEFAULT_SET_SETTINGS, ...changes },
        instructions: "",
        timesPerDay: 1,
        daysPerWeek: 5,
        dailyMaximum: 20,
      },
    ],
    acknowledgePilot: true,
  });

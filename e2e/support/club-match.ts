import { ALL_CARDS, savedMatch, startMatch } from "@playpath/game-core/cards";
import {
  type ClubMode,
  DEFAULT_MATCH_OPTIONS,
  type MatchOptions,
  setupFor,
} from "@playpath/game-core/club";
import { expect, type Locator, type Page } from "@playwright/test";
import type { ClubSettings } from "@/club/store/save";
import { RESULT_PREFIX, SETTING_PREFIX } from "@/club/store/save";
import { encodeSave, MATCH_KEY } from "@/club/store/saved-match";
import { REPEAT_GUARD_MS } from "@/shared/access/repeat-guard";
import { expectNoViolations } from "./axe";
import { SetTable } from "./set";

/** As base-3 digits. Dealt first, they force the board to grow to 21. */
export const WITHOUT_A_SET =
  "0001 0002 0010 0020 0112 0121 0212 0221 1012 1021 1111 1122 1211 1222 2012 2021 2111 2122 2211 2222"
    .split(" ")
    .map((digits) => Number.parseInt(digits, 3));

interface Seeding {
  options?: Partial<MatchOptions>;
  /** The top of the deck. */
  first?: readonly number[];
}

/** The stored form of a match that has yet to be opened. */
export function seededMatch(mode: ClubMode, { options: changes, first }: Seeding = {}): string {
  const options = { ...DEFAULT_MATCH_OPTIONS, ...changes };
  const deck = first && { deck: [...new Set([...first, ...ALL_CARDS])] };
  const state = savedMatch(startMatch({ ...setupFor(mode, options, 7), ...deck }, 0), 0);
  return encodeSave({ id: crypto.randomUUID(), mode, options, state, holder: null, result: null });
}

export class ClubPlayer {
  readonly table: SetTable;

  constructor(readonly page: Page) {
    this.table = new SetTable(page);
  }

  button = (name: string | RegExp) => this.page.getByRole("button", { name, exact: true });
  heading = (name: string) => this.page.getByRole("heading", { name, exact: true });
  score = (seat: number) => this.page.locator(`[data-seat="${seat}"] b`);

  get clock(): Locator {
    return this.page.locator("[data-clock]");
  }

  /** Opens a stored match, as a player who is past the tutorial. */
  async open(match: string, settings: Partial<ClubSettings> = {}): Promise<void> {
    const chosen = Object.entries({ onboarding: "done", ...settings });
    await this.page.goto("/icon.svg");
    await this.page.evaluate(
      (entries) => {
        for (const [key, text] of Object.entries(entries)) localStorage.setItem(key, text);
      },
      {
        [MATCH_KEY]: match,
        ...Object.fromEntries(
          chosen.map(([name, value]) => [SETTING_PREFIX + name, JSON.stringify(value)]),
        ),
      },
    );
    await this.page.goto("/club/play");
  }

  /** Waits out the repeat guard, which would drop a press that came too soon after the last. */
  async press(name: string | RegExp): Promise<void> {
    await this.button(name).click({ delay: REPEAT_GUARD_MS });
  }

  /** Returns once the table is ready for the next claim, or the match is over. */
  async claimSet(press: (card: Locator) => Promise<void> = (card) => card.click()): Promise<void> {
    const cards = await this.table.findSet();
    const name = (await cards[0]?.getAttribute("aria-label"))?.split(",")[0] ?? "";
    for (const card of cards) await press(card);
    await expect(this.button(new RegExp(`^${name}`))).toHaveCount(0);
  }

  resultsRecorded = () =>
    this.page.evaluate(
      (prefix) => Object.keys(localStorage).filter((key) => key.startsWith(prefix)).length,
      RESULT_PREFIX,
    );

  async expectAccessible(): Promise<void> {
    await this.page.evaluate(() => {
      for (const animation of document.getAnimations()) animation.finish();
    });
    await expectNoViolations(this.page);
  }
}

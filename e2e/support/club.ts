import type { PlayerFigures } from "@playpath/game-core/cards";
import type { ClubMode, MatchResult } from "@playpath/game-core/club";
import { expect, type Locator, type Page } from "@playwright/test";
import type { ClubSettings } from "@/club/store/save";
import { RESULT_PREFIX, SETTING_PREFIX } from "@/club/store/save";
import { REPEAT_GUARD_MS } from "@/shared/access/repeat-guard";
import { expectNoViolations } from "./axe";

interface Seed {
  settings?: Partial<ClubSettings>;
  results?: readonly MatchResult[];
}

/** A player who is past the tutorial. Whatever they change afterwards survives a reload. */
export async function seedClub(page: Page, { settings, results = [] }: Seed = {}): Promise<void> {
  const entries = [
    ...Object.entries({ onboarding: "done", ...settings }).map(([name, value]) => ({
      key: SETTING_PREFIX + name,
      text: JSON.stringify(value),
    })),
    ...results.map((result) => ({ key: RESULT_PREFIX + result.id, text: JSON.stringify(result) })),
  ];
  await page.addInitScript((entries) => {
    for (const { key, text } of entries) {
      if (localStorage.getItem(key) === null) localStorage.setItem(key, text);
    }
  }, entries);
}

/** A two-minute match in which each set took ten seconds. */
export function playedAt(
  finishedAt: string,
  mode: ClubMode,
  { sets = 10, wrongClaims = 0, ...changes }: Partial<MatchResult & PlayerFigures> = {},
): MatchResult {
  const figures = {
    score: sets,
    sets,
    wrongClaims,
    hintsUsed: 0,
    hintedSets: 0,
    streak: sets,
    bestStreak: sets,
    fastestSetMs: 4_200,
    findingMs: sets * 10_000,
    errors: { number: 0, colour: 0, shading: wrongClaims, shape: 0 },
  };
  return {
    id: finishedAt,
    mode,
    finishedAt,
    timeZone: "Europe/London",
    reason: "target_reached",
    durationMs: 120_000,
    scores: [sets],
    figures,
    verdict: null,
    stars: 0,
    ...changes,
  };
}

/** Needs `page.clock` installed, which lets it skip the repeat guard rather than sit it out. */
export class ClubPlayer {
  constructor(readonly page: Page) {}

  button = (name: string | RegExp) => this.page.getByRole("button", { name });
  heading = (name: string) => this.page.getByRole("heading", { name, exact: true });
  option = (group: string, name: string) =>
    this.page.getByRole("group", { name: group }).getByRole("button", { name });
  figure = (label: string) => this.page.locator(`dt:text-is("${label}") + dd`);

  async press(control: Locator): Promise<void> {
    await this.page.clock.fastForward(REPEAT_GUARD_MS);
    await control.click();
  }

  async open(control: string | RegExp, title: string): Promise<void> {
    await this.press(this.button(control));
    await expect(this.heading(title)).toBeVisible();
  }

  async expectAccessible(): Promise<void> {
    await expect(this.page).toHaveTitle(/The SET Club/);
    await this.page.evaluate(() => {
      for (const animation of document.getAnimations()) animation.finish();
    });
    await expectNoViolations(this.page);
  }
}

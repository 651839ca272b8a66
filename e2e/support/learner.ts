import { setTimeout as delay } from "node:timers/promises";
import { expect as briefly, type Locator, type Page } from "@playwright/test";
import { REPEAT_GUARD_MS } from "@/shared/access/repeat-guard";
import { pressOn } from "./keyboard";

/** A new device downloads over a hundred files before its first trial, which a busy machine slows. */
export const expect = briefly.configure({ timeout: 60_000 });

/** Touch needs a device made with `hasTouch: true`. */
type Hand = "touch" | "mouse" | "keyboard";

/** The five games, as the learner's home names them. */
export const GAMES = {
  single_choice: "Find",
  image_match: "Match",
  discrimination: "Which one?",
  natural_routine: "Use",
  probe: "Something new",
} as const;

const conceptOf = (assetKey: string | null) => assetKey?.split("_")[0];

/** Someone at `/play`, who knows only what the screen shows. */
export class Learner {
  private lastPressAt = 0;

  constructor(
    readonly page: Page,
    private readonly hand: Hand = "mouse",
  ) {}

  heading = (name?: string) => this.page.getByRole("heading", { level: 1, name });
  button = (name: string) => this.page.getByRole("button", { name, exact: true });
  tile = (game: string) => this.page.getByRole("listitem").getByRole("button", { name: game });

  get cards(): Locator {
    return this.page.getByRole("group", { name: "Choices" }).getByRole("button");
  }

  /** The cards, while they can be chosen. */
  get openCards(): Locator {
    return this.cards.and(this.page.getByRole("button", { disabled: false }));
  }

  get strip(): Locator {
    return this.page.getByRole("status");
  }

  /** Resolves once the repeat guard will admit another press. */
  async settle(): Promise<void> {
    await delay(Math.max(0, this.lastPressAt + REPEAT_GUARD_MS - Date.now()) + 1);
  }

  async press(control: Locator): Promise<void> {
    await expect(control).toBeEnabled();
    await this.settle();
    if (this.hand === "touch") await control.tap();
    else if (this.hand === "mouse") await control.click();
    else await pressOn(control);
    this.lastPressAt = Date.now();
  }

  /** Opens a link and waits for home. */
  async open(url: string): Promise<void> {
    await this.page.goto(url);
    await expect(this.heading("Today")).toBeVisible();
  }

  async enterCode(code: string): Promise<void> {
    await this.page.getByRole("textbox", { name: "Code" }).fill(code);
    await this.press(this.button("Open"));
  }

  /** From home to the first trial. */
  async start(game: string): Promise<void> {
    await this.press(this.tile(game));
    await this.press(this.button("Start"));
    await expect(this.openCards.first()).toBeVisible();
  }

  /** Works out the answer from the picture above the cards, or else from the instruction. */
  async card(which: "right" | "wrong"): Promise<Locator> {
    await expect(this.openCards.first()).toBeVisible();
    const [above] = await this.page.locator("img[data-asset]").all();
    const shown = above && conceptOf(await above.getAttribute("data-asset"));
    const instruction = (await this.heading().innerText()).toLowerCase();
    for (const card of await this.cards.all()) {
      const assetKey = await card.getAttribute("data-asset");
      const label = (await card.getAttribute("aria-label"))?.toLowerCase();
      const right = shown ? conceptOf(assetKey) === shown : instruction.includes(` ${label}`);
      if (right === (which === "right")) return card;
    }
    throw new Error(`No card is ${which} for "${instruction}"`);
  }

  /** Resolves once the choice is saved and its feedback shows. */
  async choose(which: "right" | "wrong"): Promise<void> {
    await this.press(await this.card(which));
    await expect(this.openCards).toHaveCount(0);
  }

  /** Answers rightly until the game ends. */
  async finish(): Promise<void> {
    const end = this.heading("All done");
    for (;;) {
      await expect(this.openCards.first().or(end)).toBeVisible();
      if (await end.isVisible()) return;
      await this.choose("right");
    }
  }

  /** From the end screen, once the server has everything. */
  async goHome(): Promise<void> {
    await expect(this.page.getByText("All results have been sent.")).toBeVisible();
    await this.press(this.button("Home"));
    await expect(this.heading("Today")).toBeVisible();
  }

  /** From home, through a whole game with every answer right, and home again. */
  async play(game: string): Promise<void> {
    await this.start(game);
    await this.finish();
    await this.goHome();
  }
}

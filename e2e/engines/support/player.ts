import { thirdCard } from "@playpath/game-core/cards";
import { REPEAT_GUARD_MS } from "@/shared/access/repeat-guard";
import { expect } from "../../support/learner";
import { cardNamed } from "../../support/set";
import type { Tab } from "./tab";

const OPEN = "button:not([aria-disabled=true])";
const PICTURES = `[aria-label=Choices] ${OPEN}`;
const SET_CARDS = `[aria-label="Cards on the table"][data-settled=true] ${OPEN}`;
const OFTEN = { intervals: [100] };

/** Runs in the page. */
function findByName({ selector, names }: { selector: string; names: string[] }): Element {
  const found = [...document.querySelectorAll(selector)].find((element) => {
    const own = (element.getAttribute("aria-label") ?? element.textContent).trim();
    return element.getClientRects().length > 0 && names.some((name) => own.startsWith(name));
  });
  if (!found) throw new Error(`Nothing to press is named ${names.join(" or ")}`);
  return found;
}

/** Someone at `/play` in any browser, who knows only what the screen shows. */
export class Player {
  private lastPressAt = 0;

  constructor(readonly tab: Tab) {}

  /** The label or text of each element that matches. */
  names = (selector: string) =>
    this.tab.run(
      (query) =>
        [...document.querySelectorAll(query)].map(
          (element) => element.getAttribute("aria-label") ?? element.textContent,
        ),
      selector,
    );

  // biome-ignore lint/performance/useDomNodeTextContent: only what is drawn counts
  text = () => this.tab.run(() => document.body.innerText);

  sees = (words: string) => expect.poll(this.text, OFTEN).toContain(words);

  /** Presses the first match whose name begins so, once there is one. */
  async press(name: string, selector = OPEN): Promise<void> {
    await expect(async () => {
      expect(Date.now()).toBeGreaterThan(this.lastPressAt + REPEAT_GUARD_MS);
      await this.tab.click(findByName, { selector, names: [name] });
    }).toPass({ ...OFTEN, timeout: 60_000 });
    this.lastPressAt = Date.now();
  }

  /** Fails unless one of these can be pressed at once. */
  pressNow = (...names: string[]) => this.tab.click(findByName, { selector: OPEN, names });

  async open(url: string): Promise<void> {
    await this.tab.goto(url);
    await this.sees("Today");
  }

  async start(game: string): Promise<void> {
    await this.press(game, `li ${OPEN}`);
    await this.press("Start");
  }

  awaitPictures = () => expect.poll(() => this.names(PICTURES), OFTEN).not.toEqual([]);

  pressMilk = () => this.press("Milk", PICTURES);

  /** Answers one trial of Find rightly, and resolves once the answer has been taken. */
  async findMilk(): Promise<void> {
    const progress = () =>
      this.tab.run(() => document.querySelector("[role=progressbar]")?.outerHTML);
    await this.awaitPictures();
    const before = await progress();
    await this.pressMilk();
    await expect.poll(progress, OFTEN).not.toBe(before);
  }

  /** Completes the pair that one board of SET gives. */
  async completeSet(): Promise<void> {
    await expect.poll(() => this.names(SET_CARDS), OFTEN).not.toEqual([]);
    const given = await this.names('[aria-label^="Already in the set"]');
    const [first, second] = given.map((name) => cardNamed(name.split(": ")[1] ?? ""));
    if (first === undefined || second === undefined) throw new Error("No pair is given.");
    const names = await this.names(SET_CARDS);
    const third = names.find((name) => cardNamed(name) === thirdCard(first, second));
    await this.press(third ?? "the third card", SET_CARDS);
  }
}

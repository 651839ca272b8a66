import { type AccessProfile, DEFAULT_ACCESS_PROFILE } from "@playpath/game-core";
import type { Locator, Page } from "@playwright/test";
import { D_PAD } from "@/shared/access/gamepad-presses";
import { REPEAT_GUARD_MS } from "@/shared/access/repeat-guard";
import { type Clinic, plan } from "./api";
import { installClock } from "./clock";
import { expect, Learner } from "./learner";
import { setProfile } from "./profile";

export const SCAN_MS = 1_000;
export const DWELL_MS = 800;

const MOST_MOVES = 30;

export async function addLearnerWith(
  clinic: Clinic,
  changes: Partial<AccessProfile>,
  about: Parameters<Clinic["addLearner"]>[1] = {},
) {
  const added = await clinic.addLearner([plan("single_choice")], about);
  const timing = { scanIntervalMs: SCAN_MS, dwellMs: DWELL_MS };
  const accessProfile = { ...DEFAULT_ACCESS_PROFILE, ...timing, ...changes };
  await setProfile(clinic, added.id, accessProfile);
  return { ...added, accessProfile };
}

/** A learner whose page's clock moves only when they wait, so a busy machine cannot hurry them. */
export abstract class PacedLearner extends Learner {
  wait = (ms: number) => this.page.clock.runFor(ms);

  override async open(url: string): Promise<void> {
    await installClock(this.page);
    await this.page.goto(url);
    await expect(this.page.getByRole("listitem")).toBeVisible();
    await this.page.clock.pauseAt(Date.now() + 60_000);
  }

  async waitFor(shown: Locator): Promise<void> {
    await expect
      .poll(async () => (await shown.first().isVisible()) || this.wait(250), { intervals: [20] })
      .toBe(true);
  }

  protected abstract select(control: Locator): Promise<void>;

  override async press(control: Locator): Promise<void> {
    await this.waitFor(control.and(this.page.locator(":not([data-arriving])")));
    await this.wait(REPEAT_GUARD_MS);
    await this.select(control);
  }

  protected async moveTo(control: Locator, mark: string, move: () => Promise<void>): Promise<void> {
    for (let moves = 0; moves < MOST_MOVES; moves++) {
      if (await control.evaluate((element, mark) => element.matches(mark), mark)) return;
      await move();
    }
    throw new Error(`The highlight never reaches ${control}`);
  }

  override async finish(): Promise<void> {
    const end = this.heading("All done");
    for (;;) {
      await this.waitFor(this.openCards.or(end));
      if (await end.isVisible()) return;
      await this.choose("right");
    }
  }

  override async goHome(): Promise<void> {
    await this.waitFor(this.page.getByText("All results have been sent."));
    await super.goHome();
  }
}

export class OneSwitch extends PacedLearner {
  hit = () => this.page.keyboard.press("Space");

  protected async select(control: Locator): Promise<void> {
    await this.moveTo(control, "[data-scanned]", () => this.wait(SCAN_MS));
    await this.hit();
  }
}

export class TwoSwitches extends PacedLearner {
  protected async select(control: Locator): Promise<void> {
    const { keyboard } = this.page;
    await this.moveTo(control, "[data-scanned]", () =>
      keyboard.press("Space").then(() => this.wait(REPEAT_GUARD_MS)),
    );
    await keyboard.press("Enter");
  }
}

export class Gazer extends PacedLearner {
  async lookAt(control: Locator): Promise<void> {
    const box = await control.boundingBox();
    if (!box) throw new Error(`${control} is not on the screen`);
    await this.page.mouse.move(1, 1);
    await this.page.mouse.move(box.x + box.width / 2, box.y + box.height / 2);
  }

  get ring(): Locator {
    return this.page.locator("[data-dwell-ring]");
  }

  protected async select(control: Locator): Promise<void> {
    await this.lookAt(control);
    await expect(this.ring).toBeVisible();
    await this.wait(DWELL_MS);
  }
}

declare const standInButtons: { pressed: boolean }[];

export const connectGamepad = (page: Page) =>
  page.addInitScript(() => {
    const buttons = Array.from({ length: 16 }, () => ({ pressed: false }));
    Object.assign(window, { standInButtons: buttons });
    Object.assign(navigator, { getGamepads: () => [null, { index: 1, axes: [0, 0], buttons }] });
  });

export async function pressGamepad(learner: PacedLearner, button: number): Promise<void> {
  for (const pressed of [true, false]) {
    await learner.page.evaluate(
      ({ button, pressed }) => standInButtons.splice(button, 1, { pressed }),
      { button, pressed },
    );
    await learner.wait(20);
  }
}

export class GamepadPlayer extends PacedLearner {
  protected async select(control: Locator): Promise<void> {
    await this.moveTo(control, ":focus", async () => {
      const direction = await control.evaluate((element) => {
        const [to, from] = [element, document.activeElement ?? document.body].map((one) =>
          one.getBoundingClientRect(),
        ) as [DOMRect, DOMRect];
        const dx = (to.left + to.right - from.left - from.right) / 2;
        const dy = (to.top + to.bottom - from.top - from.bottom) / 2;
        if (Math.abs(dx) > Math.abs(dy)) return dx > 0 ? "right" : "left";
        return dy > 0 ? "down" : "up";
      });
      await pressGamepad(this, D_PAD[direction]);
    });
    await pressGamepad(this, 0);
  }
}

/** A learner with no switch, who taps or holds the screen wherever their hand falls. */
export class ScreenTapper extends PacedLearner {
  /** Holds one place until `until` has finished. */
  async hold(place: Locator, until: () => Promise<void>): Promise<void> {
    const box = await place.boundingBox();
    if (!box) throw new Error(`${place} is not on the screen`);
    const devtools = await this.page.context().newCDPSession(this.page);
    const touchPoints = [{ x: box.x + box.width / 2, y: box.y + box.height / 2 }];
    await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
    await until();
    await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await devtools.detach();
  }

  scanTo = (control: Locator) => this.moveTo(control, "[data-scanned]", () => this.wait(SCAN_MS));

  protected async select(control: Locator): Promise<void> {
    await this.scanTo(control);
    await this.hold(this.heading(), async () => {});
  }
}

export class HoldingScanner extends ScreenTapper {
  protected override select = (control: Locator) =>
    this.hold(this.heading(), () => this.scanTo(control));
}

import type { Locator, Page } from "@playwright/test";
import { CLINICIAN, Clinic } from "./api";
import { expectNoViolations } from "./axe";
import { test as base, expect } from "./play-fixtures";

export { expect };

/** A member of staff at their own browser. */
export class Staff {
  constructor(readonly page: Page) {}

  button = (name: string | RegExp) => this.page.getByRole("button", { name, exact: true });
  link = (name: string) => this.page.getByRole("link", { name, exact: true });
  section = (name: string) => this.page.getByRole("region", { name, exact: true });
  password = () => this.page.getByLabel("Password", { exact: true });

  /** The real input is hidden under its drawn box, so a click cannot land on it. */
  tick = (role: "checkbox" | "radio" | "switch", name: string) =>
    this.page.getByRole(role, { name, exact: true }).press("Space");

  async choose(menu: string | RegExp, item: string): Promise<void> {
    await this.button(menu).click();
    await this.page.getByRole("menuitem", { name: item }).click();
  }

  async chooseFile(opener: Locator, name: string, buffer: Buffer): Promise<void> {
    const choosing = this.page.waitForEvent("filechooser");
    await opener.click();
    await (await choosing).setFiles({ name, buffer, mimeType: "application/octet-stream" });
  }

  /** Waits until nothing is loading or fading in, since axe would judge half-drawn colours. */
  async expectAccessible(): Promise<void> {
    const { page } = this;
    await expect(page.locator("h1")).toBeAttached();
    await expect(page.getByText("Loading", { exact: true })).toHaveCount(0);
    await expect(page).toHaveTitle(/Playpath/);
    await page.waitForFunction(() =>
      document
        .getAnimations()
        .every((each) => each.playState !== "running" || each.effect?.getTiming().iterations !== 1),
    );
    await expectNoViolations(page);
  }
}

export const test = base.extend<{ staff: Staff }>({
  /** The clinic's clinician, on a sign-in of their own: locking it leaves `clinic` at work. */
  staff: async ({ newDevice, server, clinic: _setUpFirst }, use) => {
    const page = await newDevice();
    await new Clinic(page.request, server.url).signIn(CLINICIAN);
    await use(new Staff(page));
  },
});

import type { Page } from "@playwright/test";

declare const realTimeout: typeof AbortSignal.timeout;

/**
 * Takes over the page's clock, except for the time limits of requests. The network keeps real time,
 * so moving the clock on would otherwise abort whatever is in flight.
 */
export async function installClock(page: Page, options?: { time: number | Date }): Promise<void> {
  const context = page.context();
  await context.addInitScript(() => {
    Object.assign(window, { realTimeout: AbortSignal.timeout.bind(AbortSignal) });
  });
  await page.clock.install(options);
  await context.addInitScript(() => {
    AbortSignal.timeout = realTimeout;
  });
}

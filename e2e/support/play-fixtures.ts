import { Clinic } from "./api";
import { test as base } from "./fixtures";
import { Learner } from "./learner";
import { Server } from "./server";

export { expect } from "./learner";

/** For tests that need no empty clinic: they share a server, and each adds its own learners. */
export const test = base.extend<{ clinic: Clinic; learner: Learner }, { sharedServer: Server }>({
  sharedServer: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = new Server();
      const running = process.env.PLAYPATH_TEST_URL;
      if (running) server.url = running;
      else await server.start();
      await use(server);
      await server.dispose();
    },
    { scope: "worker", timeout: 120_000 },
  ],

  server: async ({ sharedServer }, use) => use(sharedServer),

  /** With its clinician signed in. */
  clinic: async ({ playwright, server }, use) => {
    const request = await playwright.request.newContext();
    const clinic = new Clinic(request, server.url);
    await clinic.setUp();
    await use(clinic);
    await request.dispose();
  },

  learner: async ({ page }, use) => use(new Learner(page)),
});

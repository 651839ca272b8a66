import { Clinic } from "./api";
import { test as base } from "./fixtures";
import { Learner } from "./learner";

export { expect } from "./learner";

/** For tests that need no empty clinic: they share a server, and each adds its own learners. */
export const test = base.extend<{ clinic: Clinic; learner: Learner }>({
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

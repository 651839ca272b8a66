import { Clinic } from "./api";
import { test as base } from "./fixtures";
import { Learner } from "./learner";

export { expect } from "./learner";

export const test = base.extend<{ clinic: Clinic; learner: Learner }>({
  /** Set up on this test's server, with its clinician signed in. */
  clinic: async ({ playwright, server }, use) => {
    const request = await playwright.request.newContext();
    const clinic = new Clinic(request, server.url);
    await clinic.setUp();
    await use(clinic);
    await request.dispose();
  },

  learner: async ({ page }, use) => use(new Learner(page)),
});

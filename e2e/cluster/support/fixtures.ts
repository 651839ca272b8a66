import { openService, type Service } from "@playpath/clinic";
import { test as base } from "@playwright/test";
import { CLINICIAN, Clinic } from "../../support/api";
import { Players } from "./players";
import { type Stack, startStack } from "./stack";

export { expect } from "@playwright/test";

interface Fixtures {
  /** For each realtime node, the cookie with which the proxy sends a client to it. */
  routes: Awaited<ReturnType<Stack["heal"]>>;
  /** With its clinician signed in. */
  clinic: Clinic;
  players: Players;
}

/** The tests share one stack, and each begins by starting whatever the last one killed. */
export const test = base.extend<Fixtures, { stack: Stack; service: Service }>({
  stack: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const stack = await startStack();
      await use(stack);
      await stack.close();
    },
    { scope: "worker", timeout: 120_000 },
  ],

  /** Reads the database directly, to check what the nodes have told their clients. */
  service: [
    async ({ stack }, use) => {
      const service = openService({ databaseUrl: stack.postgres.url, secret: stack.secret });
      await use(service);
      await service.close();
    },
    { scope: "worker" },
  ],

  routes: [
    async ({ stack }, use, testInfo) => {
      await use(await stack.heal());
      if (testInfo.status !== testInfo.expectedStatus) console.error(stack.output());
    },
    { auto: true },
  ],

  baseURL: async ({ stack }, use) => use(stack.url),

  clinic: async ({ context, stack }, use) => {
    const clinic = new Clinic(context.request, stack.url);
    if ((await clinic.api.setup.status.query()).needed) {
      const token = /^Set-up token: (\S+)$/m.exec(stack.web.output)?.[1] ?? "";
      const details = { clinicName: "Test clinic", timeZone: "UTC", name: "Test clinician" };
      await clinic.api.setup.create.mutate({ ...details, ...CLINICIAN, token });
    }
    await clinic.signIn(CLINICIAN);
    await use(clinic);
  },

  players: async ({ stack, service }, use) => {
    const players = new Players(stack.url, service);
    await use(players);
    players.disconnect();
  },
});

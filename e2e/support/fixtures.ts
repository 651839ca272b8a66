import {
  type BrowserContext,
  type BrowserContextOptions,
  test as base,
  expect,
  type Page,
} from "@playwright/test";
import { watchPolicy } from "./content-policy";
import { Server, type ServerOptions } from "./server";

export { expect };

interface Fixtures {
  /** Set with `test.use({ serverOptions: { args: ["--demo"] } })`. */
  serverOptions: ServerOptions;
  /** This test's own Playpath. `page.goto("/")` goes to it. */
  server: Server;
  /** Starts a Playpath that is stopped and deleted when the test ends. */
  startServer(options?: ServerOptions): Promise<Server>;
  /** A page with cookies and storage of its own, as on a learner's tablet. */
  newDevice(options?: BrowserContextOptions): Promise<Page>;
}

/** Playwright starts a new worker for a test whose worker fixtures differ, so all have the same. */
interface WorkerFixtures {
  /** One Playpath for all of a worker's tests, started when the first asks for it. */
  sharedServer: Server;
}

export const test = base.extend<Fixtures, WorkerFixtures>({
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

  serverOptions: [{}, { option: true }],

  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  startServer: async ({}, use, testInfo) => {
    const servers: Server[] = [];
    await use(async (options) => {
      const server = new Server(options);
      servers.push(server);
      await server.start();
      return server;
    });
    for (const server of servers) {
      await server.dispose();
      if (testInfo.status !== testInfo.expectedStatus) {
        await testInfo.attach("server output", { body: server.log });
      }
    }
  },

  server: async ({ startServer, serverOptions }, use) => use(await startServer(serverOptions)),

  // Overriding baseURL instead would start a server even for tests that open no page.
  page: async ({ newDevice }, use) => use(await newDevice()),
  context: async ({ page }, use) => use(page.context()),

  newDevice: async ({ browser, server }, use) => {
    const contexts: BrowserContext[] = [];
    const violations: string[] = [];
    await use(async (options) => {
      const context = await browser.newContext({ baseURL: server.url, ...options });
      contexts.push(context);
      await watchPolicy(context, (violation) => violations.push(violation));
      return context.newPage();
    });
    for (const context of contexts) await context.close();
    expect(violations, "what the content security policy refused").toEqual([]);
  },
});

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

export const test = base.extend<Fixtures>({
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

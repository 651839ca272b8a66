import { resolve } from "node:path";
import { expect, test } from "vitest";
import { reachableBeyondLoopback, readSettings } from "./settings";

test("listens on loopback port 3000 and keeps its data in ./data unless told otherwise", () => {
  expect(readSettings({}, { PORT: "", PUBLIC_URL: "", DATABASE_URL: "" })).toMatchObject({
    host: "127.0.0.1",
    port: 3000,
    dataDir: resolve("data"),
    databaseUrl: undefined,
    publicUrl: undefined,
  });
});

test("--port outranks PORT, even when it is 0", () => {
  expect(readSettings({}, { PORT: "8080" }).port).toBe(8080);
  expect(readSettings({ port: "0" }, { PORT: "8080" }).port).toBe(0);
});

test("the demo has its own folder and never uses DATABASE_URL", () => {
  expect(readSettings({ demo: true }, { DATABASE_URL: "postgresql://db/real" })).toMatchObject({
    dataDir: resolve("data-demo"),
    databaseUrl: undefined,
  });
});

test("PUBLIC_URL is reduced to its origin", () => {
  const { publicUrl } = readSettings({}, { PUBLIC_URL: "HTTPS://Play.Example.org:443/" });
  expect(publicUrl).toBe("https://play.example.org");
});

test("the Club is on unless the flag or the variable switches it off", () => {
  expect(readSettings({ club: true }, { PLAYPATH_CLUB: "" }).club).toBe(true);
  expect(readSettings({ club: true }, { PLAYPATH_CLUB: "off" }).club).toBe(false);
  expect(readSettings({ club: false }, { PLAYPATH_CLUB: "on" }).club).toBe(false);
});

const PUBLIC_URL = "https://play.example.org";

test("a node of one service takes its database, secret, address and Valkey from the environment", () => {
  const env = {
    PUBLIC_URL,
    DATABASE_URL: "postgresql://db/clinic",
    PLAYPATH_SECRET: "s".repeat(32),
    REDIS_URL: "rediss://playpath:p%40ss@valkey:6379/2",
  };
  expect(readSettings({ only: "realtime" }, env)).toMatchObject({
    only: "realtime",
    redisUrl: env.REDIS_URL,
  });
  expect(readSettings({ demo: true }, env).redisUrl).toBeUndefined();
});

test.each([
  [{ only: "both" }, {}, '--only must be web or realtime, not "both"'],
  [{ only: "web" }, {}, "--only needs DATABASE_URL, PLAYPATH_SECRET and PUBLIC_URL,"],
  [{ only: "web" }, { PUBLIC_URL, DATABASE_URL: "x" }, "--only needs PLAYPATH_SECRET,"],
  [{ only: "web", demo: true }, {}, "--only cannot be used with --demo"],
  [{}, { REDIS_URL: "valkey:6379" }, "REDIS_URL must look like"],
  [{}, { REDIS_URL: "redis://user:12/34@valkey" }, "REDIS_URL must look like"],
  [{}, { PLAYPATH_LOG_LEVEL: "loud" }, "PLAYPATH_LOG_LEVEL must be debug, info"],
  [{}, { PLAYPATH_METRICS_TOKEN: "short" }, "PLAYPATH_METRICS_TOKEN must be at least 16"],
  [{ port: "65536" }, {}, "--port must be a number"],
  [{ port: "-1" }, {}, "--port must be a number"],
  [{ port: "" }, {}, "--port must be a number"],
  [{}, { PORT: "80a" }, "PORT must be a number"],
  [{ club: false }, { PLAYPATH_CLUB: "no" }, 'PLAYPATH_CLUB must be on or off, not "no"'],
  [{}, { PLAYPATH_CLUB_STORAGE_MB: "1GB" }, "PLAYPATH_CLUB_STORAGE_MB must be a whole number"],
  [{}, { PLAYPATH_CLUB_SAVE_RESULTS: "0" }, "PLAYPATH_CLUB_SAVE_RESULTS must be a whole number"],
  [{}, { PLAYPATH_TOURNAMENTS: "6pm" }, "PLAYPATH_TOURNAMENTS must be off, or times in UTC"],
  [{ host: "" }, {}, "--host must be"],
  [{ host: "0" }, {}, "--host must be"],
  [{ host: "localhost:3000" }, {}, "--host must be"],
  [{ data: "" }, {}, "--data must name a folder"],
  [{ data: "--demo" }, {}, "--data must name a folder"],
  [{}, { PUBLIC_URL: "localhost:3000" }, "PUBLIC_URL must be a web address"],
  [{}, { PUBLIC_URL: "https://example.org/playpath" }, "no path"],
  [{}, { PUBLIC_URL: "https://ann:pw@example.org" }, "try https://example.org."],
  [{}, { PLAYPATH_SECRET: "short" }, "at least 32 characters"],
  [{}, { PLAYPATH_TRUSTED_PROXIES: "127.0.0.1" }, "needs PUBLIC_URL"],
  [{}, { PUBLIC_URL, PLAYPATH_TRUSTED_PROXIES: "true" }, 'not "true"'],
  [{}, { PUBLIC_URL, PLAYPATH_TRUSTED_PROXIES: "10.0.0.0/33" }, 'not "10.0.0.0/33"'],
  [{}, { SMTP_URL: "mail.example.org:25" }, "SMTP_URL must look like"],
  [{}, { SMTP_URL: "smtp://mail.example.org", SMTP_FROM: "Clinic" }, "SMTP_FROM must be an email"],
  [{}, { OIDC_CLIENT_ID: "playpath" }, "also needs OIDC_ISSUER and OIDC_CLIENT_SECRET"],
  [
    {},
    { OIDC_ISSUER: "http://id.example.org", OIDC_CLIENT_ID: "a", OIDC_CLIENT_SECRET: "b" },
    "must be an https address",
  ],
  [
    {},
    {
      OIDC_ISSUER: "https://login.microsoftonline.com/common/v2.0",
      OIDC_CLIENT_ID: "a",
      OIDC_CLIENT_SECRET: "b",
    },
    "must name your own tenant",
  ],
])("refuses %j with %j", (flags, env, message) => {
  expect(() => readSettings(flags, env)).toThrow(message);
});

test.each([
  ["127.0.0.1", undefined, false],
  ["localhost", "http://127.0.0.2:8080", false],
  ["[::1]", "http://[::1]:8080", false],
  ["0.0.0.0", undefined, true],
  ["::", undefined, true],
  ["192.168.1.20", "http://localhost", true],
  ["clinic-pc", undefined, true],
  ["127.0.0.1", PUBLIC_URL, true],
  ["127.0.0.1", "http://127.0.0.1.example.org", true],
])("host %s with PUBLIC_URL %s is reachable beyond loopback: %s", (host, url, reachable) => {
  expect(reachableBeyondLoopback(readSettings({ host }, { PUBLIC_URL: url }))).toBe(reachable);
});

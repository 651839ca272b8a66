import { BlockList, isIP } from "node:net";
import { damagedText, fuzz } from "@playpath/game-core/fuzzing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { CommandError } from "../base/errors";
import { forwardedHeaders, hostCheck } from "../start/gateway/forwarding";
import { readSettings } from "./settings";

const PASSWORD = "hunter2hunter2";
const FLAGS = { port: "8080", host: "[::1]", data: "data", only: "web" };
const ENVIRONMENT = {
  PUBLIC_URL: "https://play.example.org:8443",
  DATABASE_URL: `postgresql://playpath:${PASSWORD}@db/clinic`,
  REDIS_URL: `rediss://:${PASSWORD}@valkey:6379/1`,
  PLAYPATH_SECRET: PASSWORD.repeat(3),
  PLAYPATH_METRICS_TOKEN: PASSWORD.repeat(2),
  PLAYPATH_LOG_LEVEL: "info",
  PLAYPATH_CLUB: "on",
  PLAYPATH_CLUB_STORAGE_MB: "500",
  PLAYPATH_TOURNAMENTS: "18:00,sat 10:30",
  PLAYPATH_TRUSTED_PROXIES: "10.0.0.0/8, fe80::1/64",
  SMTP_URL: `smtps://clinic:${PASSWORD}@mail.example.org`,
  SMTP_FROM: "Clinic <playpath@example.org>",
  OIDC_ISSUER: "https://id.example.org/realm",
  OIDC_CLIENT_ID: "playpath",
  OIDC_CLIENT_SECRET: PASSWORD,
};

const oneDamaged = (sound) =>
  fc
    .constantFrom(...Object.keys(sound))
    .chain((name) => damagedText(sound[name]).map((text) => ({ ...sound, [name]: text })));

test("a damaged setting is read, or refused in one line that holds no password", () =>
  fuzz(
    fc.oneof(
      oneDamaged(FLAGS).map((flags) => [flags, ENVIRONMENT]),
      { weight: 4, arbitrary: oneDamaged(ENVIRONMENT).map((env) => [FLAGS, env]) },
    ),
    1500,
    ([flags, env]) => {
      try {
        expect(readSettings(flags, env).port).toBeLessThanOrEqual(65_535);
      } catch (error) {
        if (!(error instanceof CommandError)) throw error;
        expect(error.message).toMatch(/^[^\n\r]+\.$/);
        expect(error.message).not.toContain(PASSWORD);
      }
    },
  ));

test("whatever a known Host and X-Forwarded-For hold, a service is told one address", () => {
  const trustedProxies = new BlockList();
  trustedProxies.addSubnet("10.0.0.0", 8);
  const settings = { host: "127.0.0.1", publicUrl: "https://play.example.org", trustedProxies };
  const isKnown = hostCheck(settings, "clinic-pc");
  const hosts = ["play.example.org:443", "[::1]:3000", "10.0.0.1"];
  const headers = fc.record({
    host: fc.oneof(fc.constantFrom(...hosts), ...hosts.map(damagedText)),
    "x-forwarded-for": damagedText("192.0.2.7, ::ffff:10.0.0.2"),
  });
  return fuzz(headers, 500, (sent) => {
    if (!isKnown(sent.host)) return;
    expect(isIP(forwardedHeaders(sent, "10.0.0.1", settings)["x-forwarded-for"])).not.toBe(0);
  });
});

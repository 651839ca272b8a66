import { expect, test } from "vitest";
import { readSettings } from "../../installation/settings";
import { forwardedHeaders } from "./forwarding";

const behindProxy = readSettings(
  {},
  { PUBLIC_URL: "https://play.example.org", PLAYPATH_TRUSTED_PROXIES: "127.0.0.1, 10.0.0.0/8" },
);

test("replaces whatever a client claims about itself", () => {
  const claims = {
    host: "localhost:3000",
    cookie: "kept",
    forwarded: "for=203.0.113.9",
    "x-real-ip": "203.0.113.9",
    "x-forwarded-for": "203.0.113.9",
    "x-forwarded-host": "example.com",
    "x-forwarded-proto": "https",
    "x-forwarded-prefix": "/elsewhere",
  };
  expect(forwardedHeaders(claims, "::ffff:127.0.0.1", readSettings({}, {}))).toEqual({
    host: "localhost:3000",
    cookie: "kept",
    "x-forwarded-for": "127.0.0.1",
    "x-forwarded-host": "localhost:3000",
    "x-forwarded-proto": "http",
    "x-forwarded-port": "3000",
  });
});

test.each([
  ["play.example.org", "https"],
  ["play.example.org:443", "https"],
  ["play.example.org:3000", "http"],
  ["127.0.0.1:3000", "http"],
])("a request for %s came by %s", (host, protocol) => {
  expect(forwardedHeaders({ host }, "127.0.0.1", behindProxy)["x-forwarded-proto"]).toBe(protocol);
});

test.each([
  ["a trusted proxy's word", "127.0.0.1", "198.51.100.4", "198.51.100.4"],
  ["a chain of trusted proxies", "127.0.0.1", "2001:db8::4, 10.1.2.3", "2001:db8::4"],
  ["nothing that the client put first", "127.0.0.1", "10.9.9.9, 198.51.100.4", "198.51.100.4"],
  ["no other sender's word", "192.0.2.8", "198.51.100.4", "192.0.2.8"],
  ["the proxy itself when it names nobody", "127.0.0.1", undefined, "127.0.0.1"],
  ["the proxy itself when it sends no address", "127.0.0.1", "unknown", "127.0.0.1"],
])("for the client's address, takes %s", (_, peer, claim, client) => {
  const headers = forwardedHeaders(
    { host: "localhost", "x-forwarded-for": claim },
    peer,
    behindProxy,
  );
  expect(headers["x-forwarded-for"]).toBe(client);
});

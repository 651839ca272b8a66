import { expect, test } from "vitest";
import { hostCheck } from "./forwarding";

const isKnown = hostCheck(
  { host: "therapy", publicUrl: "https://play.example.org" },
  "Clinic-PC.school.example",
);

test.each([
  "localhost",
  "localhost:3000",
  "app.localhost:3000",
  "192.168.1.20:3000",
  "[::1]:3000",
  "therapy:3000",
  "CLINIC-PC:3000",
  "clinic-pc.local.:3000",
  "clinic-pc.school.example",
  "play.example.org",
])("answers to %s", (host) => expect(isKnown(host)).toBe(true));

test.each([
  "",
  "example.com",
  "localhost.example.com",
  "127.0.0.1.example.com",
  "clinic-pc.example.com",
  "play.example.org.example.com",
  "localhost:3000@example.com",
  "example.com/.localhost",
  "localhost:99999",
])("refuses %j", (host) => expect(isKnown(host)).toBe(false));

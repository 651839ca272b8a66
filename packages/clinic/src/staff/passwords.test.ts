import { expect, it } from "vitest";
import { hashPassword, passwordMatches } from "./credentials";

// The database tests hash cheaply, so the real cost is checked here.
it("stores a password under Argon2id, with 19 MiB and two passes", async () => {
  const stored = await hashPassword("a test password");
  expect(stored).toMatch(/^\$argon2id\$v=19\$m=19456,t=2,p=1\$/);
  expect(await passwordMatches(stored, "a test password")).toBe(true);
  expect(await passwordMatches(stored, "another password")).toBe(false);
});

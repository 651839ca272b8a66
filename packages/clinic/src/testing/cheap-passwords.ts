import type * as Argon2 from "@node-rs/argon2";
import { vi } from "vitest";

// The database tests sign in hundreds of times. A hash records its own cost, so they can use the
// least, and still check passwords that were stored at the real one.
vi.mock("@node-rs/argon2", async (original) => {
  const argon2 = await original<typeof Argon2>();
  const hash = (password: string) => argon2.hash(password, { memoryCost: 8, timeCost: 1 });
  return { hash, verify: argon2.verify };
});

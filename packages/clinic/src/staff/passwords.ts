import { randomUUID } from "node:crypto";
import { hash, verify } from "@node-rs/argon2";

// Keyboards differ in how they encode an accent.
const normalised = (password: string) => password.normalize("NFKC");

export const hashPassword = (password: string) => hash(normalised(password));

let decoy: Promise<string> | undefined;

/** Takes as long for an account that does not exist, so that timing reveals no address. */
export async function passwordMatches(stored: string | null | undefined, password: string) {
  decoy ??= hashPassword(randomUUID());
  return verify(stored ?? (await decoy), normalised(password));
}

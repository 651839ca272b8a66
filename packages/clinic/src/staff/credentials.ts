import { randomUUID } from "node:crypto";
import { hash, verify } from "@node-rs/argon2";
import type { Prisma, Staff } from "@playpath/db";
import type { Backend } from "../auth/actor";
import { conflict } from "../base/refusal";

const FRESH_MS = 10 * 60_000;

/** Staff who have a way in. The rest have only been invited. */
export const JOINED = {
  OR: [{ passwordHash: { not: null } }, { oidcSubject: { not: null } }],
} satisfies Prisma.StaffWhereInput;

/** Someone who was invited and has not joined could not open a learner's record. */
export const PRACTISING = {
  isClinician: true,
  deactivatedAt: null,
  ...JOINED,
} satisfies Prisma.StaffWhereInput;

export const hasJoined = (staff: { passwordHash: string | null; oidcSubject: string | null }) =>
  staff.passwordHash !== null || staff.oidcSubject !== null;

export const usesProvider = (backend: Backend, staff: Staff) =>
  backend.hasProvider && staff.oidcSubject !== null;

/** A password would let in someone whom the provider has disabled. */
export const mayHavePassword = (backend: Backend, staff: Staff) =>
  staff.passwordAllowed || !usesProvider(backend, staff);

export function requireMayHavePassword(backend: Backend, staff: Staff): void {
  if (mayHavePassword(backend, staff)) return;
  throw conflict(
    "This account uses single sign-on, and has no password unless an admin allows one.",
  );
}

/** The hash to check a password against. One that they may not have counts for nothing. */
export const passwordOf = (backend: Backend, staff: Staff | null) =>
  staff && mayHavePassword(backend, staff) ? staff.passwordHash : null;

/** Whether whoever proved themselves then can be taken to be at the screen still. */
export const isFresh = (provedAt: Date | null, now: Date): provedAt is Date =>
  provedAt !== null && now.getTime() - provedAt.getTime() <= FRESH_MS;

export const UNLINKED = { oidcIssuer: null, oidcSubject: null } satisfies Prisma.StaffUpdateInput;

export const WITHOUT_TOTP = {
  totpSecret: null,
  totpStep: 0,
  recoveryCodes: [],
} satisfies Prisma.StaffUpdateInput;

// Keyboards differ in how they encode an accent.
const normalised = (password: string) => password.normalize("NFKC");

export const hashPassword = (password: string) => hash(normalised(password));

let decoy: Promise<string> | undefined;

/** Takes as long for an account that does not exist, so that timing reveals no address. */
export async function passwordMatches(stored: string | null | undefined, password: string) {
  decoy ??= hashPassword(randomUUID());
  return verify(stored ?? (await decoy), normalised(password));
}

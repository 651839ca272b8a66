import type { Prisma } from "@playpath/db";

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

export const WITHOUT_TOTP = {
  totpSecret: null,
  totpStep: 0,
  recoveryCodes: [],
} satisfies Prisma.StaffUpdateInput;

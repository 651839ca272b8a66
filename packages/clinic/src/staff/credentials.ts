import type { Prisma } from "@playpath/db";

/** Staff who have a way in. The rest have only been invited. */
export const JOINED = {
  OR: [{ passwordHash: { not: null } }, { oidcSubject: { not: null } }],
} satisfies Prisma.StaffWhereInput;

export const hasJoined = (staff: { passwordHash: string | null; oidcSubject: string | null }) =>
  staff.passwordHash !== null || staff.oidcSubject !== null;

export const WITHOUT_TOTP = {
  totpSecret: null,
  totpStep: 0,
  recoveryCodes: [],
} satisfies Prisma.StaffUpdateInput;

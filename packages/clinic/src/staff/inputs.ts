import { nameSchema, textSchema as text } from "@playpath/game-core/schemas";
import { z } from "zod";
import { askFor, seen, seenVersion, timeZoneSchema } from "../base/schemas";
import { DISCIPLINES } from "../content/disciplines";

export const MIN_PASSWORD_LENGTH = 10;
export const DEFAULT_IDLE_MINUTES = 30;
const IDLE_LIMITS = "Choose from 5 to 480 minutes";

const passwordInput = z.string().max(200, "Use at most 200 characters");
const newPasswordInput = passwordInput.min(
  MIN_PASSWORD_LENGTH,
  `Use at least ${MIN_PASSWORD_LENGTH} characters`,
);
const emailInput = text(254).pipe(z.email("Enter an email address, such as name@example.org"));
const staffNameInput = nameSchema(120).min(1, "Enter a name");

/** Each once, in the order in which they are shown. */
export const disciplinesIn = (held: readonly string[]) =>
  DISCIPLINES.filter((discipline) => held.includes(discipline));

export const inviteInput = z
  .object({
    name: staffNameInput,
    email: emailInput,
    isClinician: z.boolean(),
    isAdmin: z.boolean(),
    disciplines: z.array(z.enum(DISCIPLINES)).transform(disciplinesIn).default([]),
  })
  .refine(({ isAdmin, isClinician }) => isAdmin || isClinician, {
    path: ["isAdmin"],
    error: "Choose at least one role",
  });
export type InviteInput = z.infer<typeof inviteInput>;

export const staffIdInput = z.object({ staffId: z.uuid() });

export const allowPasswordInput = staffIdInput.extend({ allowed: z.boolean() });

export const leaverInput = staffIdInput.extend({
  /** The clinician who takes over their caseload. */
  successorId: z.uuid().nullish(),
});
export type LeaverInput = z.infer<typeof leaverInput>;

export const editStaffInput = inviteInput.safeExtend({
  ...leaverInput.shape,
  version: seenVersion,
});
export type EditStaffInput = z.infer<typeof editStaffInput>;

export const securityInput = z
  .object({
    requiresTotp: z.boolean().optional(),
    /** Null switches idle sign-out off. */
    idleMinutes: z.int(IDLE_LIMITS).min(5, IDLE_LIMITS).max(480, IDLE_LIMITS).nullish(),
    /** The idle limit that a new one replaces. */
    from: z.int().nullish(),
  })
  .refine(({ idleMinutes, from }) => idleMinutes === undefined || from !== undefined, {
    path: ["from"],
    error: askFor("from"),
  });
export type SecurityInput = z.infer<typeof securityInput>;

export const forgottenInput = z.object({ email: emailInput });
export const accountLinkInput = z.object({ token: z.string().max(200) });
export const redeemInput = accountLinkInput.extend({ password: newPasswordInput });
export type RedeemInput = z.infer<typeof redeemInput>;

export const renameSelfInput = z.object({ name: staffNameInput, from: seen("from", text(254)) });
export const passwordChangeInput = z.object({ current: passwordInput, password: newPasswordInput });
export type PasswordChangeInput = z.infer<typeof passwordChangeInput>;

/** From an authenticator app, or else a recovery code. */
export const totpCodeInput = z.object({ code: text(40).min(1, "Enter the code") });
export const enrolmentInput = totpCodeInput.extend({ offer: z.string().max(1000) });
export type EnrolmentInput = z.infer<typeof enrolmentInput>;

export const setupInput = z.object({
  clinicName: nameSchema(120).min(1, "Enter the clinic's name"),
  timeZone: timeZoneSchema,
  name: nameSchema(120).min(1, "Enter your name"),
  email: emailInput,
  password: newPasswordInput,
  token: text(200).optional(),
});
export type SetupInput = z.infer<typeof setupInput>;

export const signInInput = z.object({ email: text(254), password: passwordInput });
export type SignInInput = z.infer<typeof signInInput>;

export const unlockInput = z.object({ password: passwordInput });

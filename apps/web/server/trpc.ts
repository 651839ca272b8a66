import {
  isRefusal,
  type LockedStaff,
  noteActivity,
  type Refusal,
  type RefusalCode,
  type StaffActor,
} from "@playpath/clinic";
import { learnerIdInput, playSessionIdInput } from "@playpath/clinic/inputs";
import {
  getTRPCErrorFromUnknown,
  getTRPCErrorShape,
  initTRPC,
  type TRPC_ERROR_CODE_KEY,
  TRPCError,
} from "@trpc/server";
import { getHTTPStatusCodeFromError } from "@trpc/server/http";
import { ZodError, type ZodType } from "zod";
import type { Context } from "./context";
import { environment } from "./service";

const CODES: Record<RefusalCode, TRPC_ERROR_CODE_KEY> = {
  not_found: "NOT_FOUND",
  forbidden: "FORBIDDEN",
  invalid: "BAD_REQUEST",
  conflict: "CONFLICT",
  throttled: "TOO_MANY_REQUESTS",
  no_space: "PAYLOAD_TOO_LARGE",
};

/** More than any form has fields. */
const MOST_ISSUES = 30;

const t = initTRPC.context<Context>().create({
  errorFormatter({ shape, error }) {
    const issues = error.cause instanceof ZodError ? error.cause.issues.slice(0, MOST_ISSUES) : [];
    const fields = Object.fromEntries(issues.map(({ path, message }) => [path.join("."), message]));
    const message =
      error.code === "INTERNAL_SERVER_ERROR"
        ? "Something went wrong on the server. Try again."
        : issues.map((issue) => issue.message).join(". ") || shape.message;
    return { ...shape, message, data: { ...shape.data, stack: undefined, fields } };
  },
});

export const router = t.router;

const refused = ({ code, message }: Refusal) => new TRPCError({ code: CODES[code], message });

export const statusOf = (refusal: Refusal) => getHTTPStatusCodeFromError(refused(refusal));

/** For a failure outside any procedure, in the shape that a client expects of one. */
export function errorResponse(cause: unknown): Response {
  const error = getTRPCErrorShape({
    config: t._config,
    error: isRefusal(cause) ? refused(cause) : getTRPCErrorFromUnknown(cause),
    type: "mutation",
    path: undefined,
    input: undefined,
    ctx: undefined,
  });
  return Response.json({ error }, { status: error.data.httpStatus });
}

export const visitorProcedure = t.procedure.use(async ({ next }) => {
  const result = await next();
  const cause = result.ok ? undefined : result.error.cause;
  if (isRefusal(cause)) throw refused(cause);
  return result;
});

const unauthorized = (message: string) => new TRPCError({ code: "UNAUTHORIZED", message });

/** Also admits a sign-in that is locked. */
export const signedInProcedure = visitorProcedure.use(async ({ ctx, next }) => {
  const staff = await ctx.findStaff();
  if (!staff) throw unauthorized("Sign in to continue.");
  return next({ ctx: { staff } });
});

const AWAITED: Record<LockedStaff["awaits"], string> = {
  password: "Enter your password to unlock the staff pages.",
  code: "Enter the code from your authenticator app to finish signing in.",
  enrolment: "Your clinic requires an authenticator app. Add one to continue.",
};

export const staffProcedure = signedInProcedure.use(async ({ ctx, next }) => {
  const { staff, isBackground } = ctx;
  if (staff.kind !== "staff") throw unauthorized(AWAITED[staff.awaits]);
  if (!isBackground) await noteActivity(staff);
  return next({ ctx: { staff } });
});

/** A clinic function, which takes the member of staff and checks what they may reach. */
export type ForStaff<Input, Answer> = (staff: StaffActor, input: Input) => Answer | Promise<Answer>;

export const staffQuery = <Input, Sent, Answer>(
  schema: ZodType<Input, Sent>,
  read: ForStaff<Input, Answer>,
) => staffProcedure.input(schema).query(({ ctx, input }) => read(ctx.staff, input as Input));

export const staffMutation = <Input, Sent, Answer>(
  schema: ZodType<Input, Sent>,
  change: ForStaff<Input, Answer>,
) => staffProcedure.input(schema).mutation(({ ctx, input }) => change(ctx.staff, input as Input));

export const learnerQuery = <Answer>(read: ForStaff<string, Answer>) =>
  staffQuery(learnerIdInput, (staff, { learnerId }) => read(staff, learnerId));

export const learnerMutation = <Answer>(change: ForStaff<string, Answer>) =>
  staffMutation(learnerIdInput, (staff, { learnerId }) => change(staff, learnerId));

export const playSessionQuery = <Answer>(read: ForStaff<string, Answer>) =>
  staffQuery(playSessionIdInput, (staff, { playSessionId }) => read(staff, playSessionId));

/** Also admits a device whose link has been revoked. */
export const pairedProcedure = visitorProcedure.use(async ({ ctx, next }) => {
  const device = await ctx.findDevice();
  if (!device) throw unauthorized("This device has not been given a learner's link.");
  return next({ ctx: { device } });
});

export const deviceProcedure = pairedProcedure.use(({ ctx: { device }, next }) => {
  if (device.kind !== "device") {
    throw new TRPCError({ code: "FORBIDDEN", message: "This link has been revoked." });
  }
  return next({ ctx: { device } });
});

/** Anyone who has waited for a turn of the Club's, unless the operator has switched it off. */
export const clubProcedure = visitorProcedure.use(({ ctx, next }) => {
  if (environment().PLAYPATH_CLUB === "off") {
    throw new TRPCError({ code: "FORBIDDEN", message: "The Club is switched off." });
  }
  if (ctx.lane === "clinic") {
    const message = "A Club procedure must be called alone, at its own address.";
    throw new TRPCError({ code: "BAD_REQUEST", message });
  }
  return next();
});

export const playerProcedure = clubProcedure.use(async ({ ctx, next }) => {
  const player = await ctx.findPlayer();
  if (!player) throw unauthorized("This device has no Club player.");
  return next({ ctx: { player } });
});

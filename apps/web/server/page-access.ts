import { needsSetup } from "@playpath/clinic";
import { cookies, headers } from "next/headers";
import { redirect } from "next/navigation";
import { connection } from "next/server";
import { cache } from "react";
import { createContext } from "./context";
import { signInRouter } from "./routers/account";
import { environment } from "./service";

/** Who is asking for the page that is being rendered, looked up once for all of its parts. */
export const pageContext = cache(async () =>
  createContext({ headers: await headers(), cookies: await cookies() }),
);

export type SignInState =
  "needs_setup" | "signed_out" | "locked" | "needs_code" | "needs_enrolment" | "signed_in";

const AWAITING = { password: "locked", code: "needs_code", enrolment: "needs_enrolment" } as const;

/** Which page a staff route should show. It guards no data: every procedure checks for itself. */
export async function signInState(): Promise<SignInState> {
  const context = await pageContext();
  const staff = await context.findStaff();
  if (staff) return staff.kind === "staff" ? "signed_in" : AWAITING[staff.awaits];
  return (await needsSetup(context.visitor)) ? "needs_setup" : "signed_out";
}

const PAGE_FOR: Record<SignInState, string> = {
  needs_setup: "/setup",
  signed_out: "/sign-in",
  locked: "/unlock",
  needs_code: "/sign-in/code",
  needs_enrolment: "/sign-in/authenticator",
  signed_in: "/",
};

/** Sends any other visitor to the page that is meant for them. */
export async function requireSignInState(wanted: SignInState): Promise<void> {
  const found = await signInState();
  if (found !== wanted) redirect(PAGE_FOR[found]);
}

/** Read on the server, so that the rail is right for the role from the first paint. */
export async function loadProfile() {
  return signInRouter.createCaller(await pageContext()).profile();
}

/** The operator's choice. Waiting for a request keeps the answer out of the build. */
export async function isClubOpen(): Promise<boolean> {
  await connection();
  return environment().PLAYPATH_CLUB === "on";
}

import { needsSetup } from "@playpath/clinic";
import { pageContext } from "./page-context";

export type Standing =
  "needs_setup" | "signed_out" | "locked" | "needs_code" | "needs_enrolment" | "signed_in";

const AWAITING = { password: "locked", code: "needs_code", enrolment: "needs_enrolment" } as const;

/** Which page a staff route should show. It guards no data: every procedure checks for itself. */
export async function standing(): Promise<Standing> {
  const context = await pageContext();
  const staff = await context.findStaff();
  if (staff) return staff.kind === "staff" ? "signed_in" : AWAITING[staff.awaits];
  return (await needsSetup(context.visitor)) ? "needs_setup" : "signed_out";
}

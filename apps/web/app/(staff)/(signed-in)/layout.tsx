import type { ReactNode } from "react";
import { loadProfile, requireSignInState } from "@/server/page-access";
import { StaffShell } from "@/staff/shell/staff-shell";

export default async function SignedInLayout({ children }: { children: ReactNode }) {
  await requireSignInState("signed_in");
  return <StaffShell profile={await loadProfile()}>{children}</StaffShell>;
}

import type { ReactNode } from "react";
import { loadProfile } from "@/server/load-profile";
import { requireStanding } from "@/server/require-standing";
import { StaffShell } from "@/staff/shell/staff-shell";

export default async function SignedInLayout({ children }: { children: ReactNode }) {
  await requireStanding("signed_in");
  return <StaffShell profile={await loadProfile()}>{children}</StaffShell>;
}

import type { ReactNode } from "react";
import { loadProfile } from "@/features/shell/load-profile";
import { requireStanding } from "@/features/shell/require-standing";
import { StaffShell } from "@/features/shell/staff-shell";

export default async function SignedInLayout({ children }: { children: ReactNode }) {
  await requireStanding("signed_in");
  return <StaffShell profile={await loadProfile()}>{children}</StaffShell>;
}

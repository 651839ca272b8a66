"use client";

import { type CrashProps, CrashScreen } from "@/staff/shell/crash-screen";

/** For a failure outside the shell, such as a database that does not answer. */
export default function StaffError(props: CrashProps) {
  return (
    <main className="mx-auto grid min-h-dvh max-w-xl items-center p-4">
      <CrashScreen {...props} />
    </main>
  );
}

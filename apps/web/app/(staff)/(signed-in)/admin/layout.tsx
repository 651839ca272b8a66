import type { ReactNode } from "react";
import { AdminFrame } from "@/staff/admin/admin-frame";

export default function AdminLayout({ children }: { children: ReactNode }) {
  return <AdminFrame>{children}</AdminFrame>;
}

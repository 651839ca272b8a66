import type { ReactNode } from "react";
import { OnlineConnection } from "@/features/club/online/connection";

export default function OnlineLayout({ children }: { children: ReactNode }) {
  return <OnlineConnection>{children}</OnlineConnection>;
}

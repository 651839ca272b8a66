import { ClipboardCheck, Images, ListChecks, Radio, Settings, Sunrise, Users } from "lucide-react";
import type { Profile } from "@/shared/staff-pages/profile";

const PAGES = [
  { key: "today", href: "/", icon: Sunrise, role: "isClinician" },
  { key: "learners", href: "/learners", icon: Users, role: "isClinician" },
  { key: "programs", href: "/programs", icon: ListChecks, role: "isClinician" },
  { key: "live", href: "/live", icon: Radio, role: "isClinician" },
  { key: "content", href: "/content", icon: Images, role: null },
  { key: "reviews", href: "/reviews", icon: ClipboardCheck, role: null },
  { key: "admin", href: "/admin", icon: Settings, role: "isAdmin" },
] as const;

/** The admin role alone opens no clinical record. */
export const pagesFor = (profile: Profile) =>
  PAGES.filter(({ role }) => role === null || profile[role]);

export const pageAt = (pathname: string) =>
  PAGES.find(({ href }) => pathname === href || pathname.startsWith(`${href}/`));

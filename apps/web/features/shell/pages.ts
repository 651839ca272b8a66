import { Images, Radio, Sunrise, Users } from "lucide-react";
import type { Profile } from "./profile";

const PAGES = [
  { key: "today", href: "/", icon: Sunrise, clinical: true },
  { key: "learners", href: "/learners", icon: Users, clinical: true },
  { key: "live", href: "/live", icon: Radio, clinical: true },
  { key: "content", href: "/content", icon: Images, clinical: false },
] as const;

/** The admin role alone opens no clinical record. */
export const pagesFor = ({ isClinician }: Profile) =>
  PAGES.filter((page) => isClinician || !page.clinical);

export const pageAt = (pathname: string) =>
  PAGES.find(({ href }) => pathname === href || pathname.startsWith(`${href}/`));

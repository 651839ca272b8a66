import { ChevronsDown } from "lucide-react";
import { useTranslations } from "next-intl";
import { useAccessProfile } from "@/features/access/profile";
import { ClubButton } from "./button";

/** The share of the screen that one press moves. */
const STRIDE = 0.7;

function readOn(): void {
  const atEnd = scrollY + innerHeight >= document.documentElement.scrollHeight - 1;
  scrollTo({ top: atEnd ? 0 : scrollY + innerHeight * STRIDE });
}

/** A switch cannot scroll, and scanning brings only controls into view. */
export function ReadOn() {
  const t = useTranslations("club.common");
  return (
    <ClubButton icon={ChevronsDown} onActivate={readOn}>
      {t("readOn")}
    </ClubButton>
  );
}

export function useScanning(): boolean {
  const { method } = useAccessProfile();
  return method === "auto_scan" || method === "step_scan";
}

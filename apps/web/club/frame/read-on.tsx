import { ChevronsDown } from "lucide-react";
import { useTranslations } from "next-intl";
import type { RefObject } from "react";
import { useAccessProfile } from "@/shared/access/profile";
import { ClubButton } from "./button";

/** The share of the view that one press moves. */
const STRIDE = 0.7;

function readOn(box: Element): void {
  const { scrollTop, clientHeight, scrollHeight } = box;
  const atEnd = scrollTop + clientHeight >= scrollHeight - 1;
  box.scrollTo({ top: atEnd ? 0 : scrollTop + clientHeight * STRIDE });
}

/** A switch cannot scroll, and scanning brings only controls into view. */
export function ReadOn({ within }: { within?: RefObject<Element | null> }) {
  const t = useTranslations("club.common");
  return (
    <ClubButton
      icon={ChevronsDown}
      onActivate={() => readOn(within?.current ?? document.documentElement)}
    >
      {t("readOn")}
    </ClubButton>
  );
}

export function useScanning(): boolean {
  const { method } = useAccessProfile();
  return method === "auto_scan" || method === "step_scan";
}

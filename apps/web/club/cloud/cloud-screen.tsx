"use client";

import { useTranslations } from "next-intl";
import { useState } from "react";
import { ClubPage } from "@/club/frame/page";
import { CLUB_PATHS } from "@/club/paths";
import { OwnCode } from "./own-code";
import { RecoveryForm } from "./recovery-form";

export function CloudScreen() {
  const t = useTranslations("club.cloud");
  const [merges, setMerges] = useState(0);
  return (
    <ClubPage title={t("title")} lead={t("lead")} back={CLUB_PATHS.profile}>
      <div className="grid grid-cols-1 items-start gap-6 md:grid-cols-[2fr_3fr]">
        <OwnCode key={merges} />
        <RecoveryForm onMerged={() => setMerges(merges + 1)} />
      </div>
    </ClubPage>
  );
}

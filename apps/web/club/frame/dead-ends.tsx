"use client";

import { RotateCw } from "lucide-react";
import { useTranslations } from "next-intl";
import { ClubButton } from "./button";
import { ClubPage } from "./page";

export function MissingScreen() {
  const t = useTranslations("club.common.missing");
  return (
    <ClubPage title={t("title")}>
      <p className="text-lg">{t("body")}</p>
    </ClubPage>
  );
}

export function CrashScreen() {
  const t = useTranslations("club.common.crashed");
  return (
    <ClubPage title={t("title")}>
      <p className="text-lg">{t("body")}</p>
      <ClubButton
        tone="brass"
        icon={RotateCw}
        onActivate={() => location.reload()}
        className="self-start"
      >
        {t("reload")}
      </ClubButton>
    </ClubPage>
  );
}

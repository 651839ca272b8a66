"use client";

import { useTranslations } from "next-intl";
import { ClubPage } from "@/club/frame/page";
import { CLUB_PATHS } from "@/club/paths";
import { BoardSizeChoice, LengthChoice } from "./rule-choices";
import { SetupLayout } from "./setup-layout";
import { StartButton } from "./start-button";
import { useOptions } from "./use-options";

export function PracticeScreen() {
  const t = useTranslations("club.setup.practice");
  const rules = useOptions();
  return (
    <ClubPage title={t("title")} lead={t("lead")} back={CLUB_PATHS.modes}>
      <SetupLayout
        boardSize={rules.options.boardSize}
        action={<StartButton mode={{ kind: "practice" }} options={rules.options} />}
      >
        <BoardSizeChoice {...rules} />
        <LengthChoice {...rules} />
        <p className="text-muted">{t("note")}</p>
      </SetupLayout>
    </ClubPage>
  );
}

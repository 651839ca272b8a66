"use client";

import { Eye, Layers, type LucideIcon, Pointer, Volume2 } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ClubPage, Panel } from "@/club/frame/page";
import { BoardSizeChoice, PenaltyChoice } from "@/club/setup/rule-choices";
import { useClub } from "@/club/store";
import { AccessSettings } from "./access-settings";
import { CardSettings } from "./card-settings";
import { SoundSettings } from "./sound-settings";

function Part({
  icon: Icon,
  title,
  children,
}: {
  icon: LucideIcon;
  title: string;
  children: ReactNode;
}) {
  return (
    <Panel className="flex flex-col gap-3">
      <h2 className="flex items-center gap-2.5 font-extrabold text-2xl">
        <Icon aria-hidden className="shrink-0 text-primary" />
        {title}
      </h2>
      {children}
    </Panel>
  );
}

export function SettingsScreen() {
  const t = useTranslations("club.settings");
  const { settings, change } = useClub();
  return (
    <ClubPage title={t("title")} lead={t("lead")}>
      <div className="grid items-start gap-6 md:grid-cols-2 [&>*]:min-w-0">
        <div className="flex flex-col gap-6">
          <Part icon={Pointer} title={t("parts.access")}>
            <AccessSettings />
          </Part>
          <Part icon={Volume2} title={t("parts.sound")}>
            <SoundSettings />
          </Part>
          <Part icon={Layers} title={t("parts.rules")}>
            <BoardSizeChoice options={settings} onChange={change} />
            <PenaltyChoice options={settings} onChange={change} />
          </Part>
        </div>
        <div className="flex flex-col gap-6">
          <Part icon={Eye} title={t("parts.cards")}>
            <CardSettings />
          </Part>
        </div>
      </div>
    </ClubPage>
  );
}

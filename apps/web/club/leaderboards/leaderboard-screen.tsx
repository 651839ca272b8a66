"use client";

import { ChevronLeft, ChevronRight } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { asViewer } from "@/club/cloud/identity";
import { daysBefore, useCalendarDate } from "@/club/daily/calendar-date";
import { ClubButton } from "@/club/frame/button";
import { Choice } from "@/club/frame/choice";
import { ClubPage, Panel } from "@/club/frame/page";
import { useClub } from "@/club/store";
import { Ranking } from "./ranking";
import { tenthsText } from "./tenths-text";

const KINDS = ["daily", "rating"] as const;

function DailyRanking() {
  const t = useTranslations("club.leaderboards.daily");
  const formatDate = useCalendarDate();
  const [ago, setAgo] = useState(0);
  const date = daysBefore(useClub().record.daily.today, ago);
  const caption = formatDate(date, { dateStyle: "full" });
  return (
    <>
      <div className="flex items-center justify-between gap-3">
        <ClubButton
          icon={ChevronLeft}
          aria-label={t("earlier")}
          onActivate={() => setAgo(ago + 1)}
        />
        <h2 className="text-center font-extrabold text-xl">{caption}</h2>
        <ClubButton
          icon={ChevronRight}
          aria-label={t("later")}
          disabled={ago === 0}
          onActivate={() => setAgo(ago - 1)}
        />
      </div>
      <Ranking
        kind="daily"
        caption={caption}
        read={() => asViewer().club.dailyBoard.query({ date })}
        textOf={tenthsText}
      />
    </>
  );
}

export function LeaderboardScreen({ kind }: { kind: (typeof KINDS)[number] }) {
  const t = useTranslations("club.leaderboards");
  const [shown, setShown] = useState(kind);
  return (
    <ClubPage reading title={t("title")} lead={t("lead")}>
      <Panel className="mx-auto flex w-full max-w-3xl flex-col gap-4">
        <Choice
          label={t("board")}
          options={KINDS}
          value={shown}
          nameOf={(option) => t(`${option}.title`)}
          onChange={setShown}
        />
        {shown === "daily" ? (
          <DailyRanking />
        ) : (
          <Ranking
            kind="rating"
            caption={t("rating.title")}
            read={() => asViewer().club.ratingBoard.query()}
            textOf={String}
          />
        )}
      </Panel>
    </ClubPage>
  );
}

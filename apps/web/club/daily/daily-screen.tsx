"use client";

import { LOCK_OUT_MS } from "@playpath/game-core/cards";
import { dailySetup } from "@playpath/game-core/club";
import clsx from "clsx";
import { Check, Trophy } from "lucide-react";
import { useTranslations } from "next-intl";
import { DailyOutlook } from "@/club/cloud/daily-outlook";
import { useDailyTry } from "@/club/cloud/use-daily-try";
import { ClubLink } from "@/club/frame/button";
import { Figures } from "@/club/frame/figures";
import { ClubPage } from "@/club/frame/page";
import { CLUB_PATHS } from "@/club/paths";
import { SetupLayout } from "@/club/setup/setup-layout";
import { StartButton } from "@/club/setup/start-button";
import { useClub } from "@/club/store";
import { clockText } from "@/kits/cards/match/play-time";
import { useCalendarDate, weekEnding } from "./calendar-date";

function Week() {
  const t = useTranslations("club.daily");
  const formatDate = useCalendarDate();
  const { results, record } = useClub();
  const isDone = (date: string) =>
    results.some(
      ({ mode, reason }) => mode.kind === "daily" && mode.date === date && reason !== "stopped",
    );
  return (
    <ol aria-label={t("week")} className="grid grid-cols-7 gap-1.5 py-2 sm:gap-4">
      {weekEnding(record.daily.today).map((date) => (
        <li key={date} className="flex flex-col items-center gap-1 font-bold text-[16px]">
          {formatDate(date, { weekday: "short" })}
          <span
            className={clsx(
              "grid aspect-square w-full max-w-16 place-items-center rounded-full border-2",
              isDone(date)
                ? "border-space-gold bg-starlight"
                : "border-line-strong border-dashed text-muted",
            )}
          >
            {isDone(date) ? (
              <Check role="img" aria-label={t("done")} strokeWidth={3} />
            ) : (
              formatDate(date, { day: "numeric" })
            )}
          </span>
        </li>
      ))}
    </ol>
  );
}

function Challenge() {
  const t = useTranslations("club.daily");
  const formatDate = useCalendarDate();
  const { record, matchOptions } = useClub();
  const { today, todayResult, streak, bestStreak } = record.daily;
  const { boardSize, targetScore } = dailySetup(today).rules;
  const { outlook, matchId, register } = useDailyTry(today);
  const time = todayResult ? clockText(todayResult.durationMs) : t("notYet");
  return (
    <ClubPage title={t("title")} lead={formatDate(today, { dateStyle: "full" })}>
      <SetupLayout
        boardSize={boardSize}
        action={
          <>
            <StartButton
              mode={{ kind: "daily", date: today }}
              options={matchOptions}
              label={t(todayResult ? "again" : "start")}
              matchId={matchId}
              prepare={register}
            />
            <ClubLink to={CLUB_PATHS.leaderboards} icon={Trophy} tone="felt">
              {t("board")}
            </ClubLink>
          </>
        }
      >
        <h2 className="font-extrabold text-2xl">{t("goal", { count: targetScore ?? 0 })}</h2>
        <p>{t("rules", { seconds: LOCK_OUT_MS / 1_000 })}</p>
        <DailyOutlook outlook={outlook} />
        <Week />
        <Figures
          figures={[
            { label: t("today"), value: time },
            { label: t("current"), value: t("days", { count: streak }) },
            { label: t("best"), value: t("days", { count: bestStreak }) },
          ]}
        />
        <p className="text-muted">{t("note")}</p>
      </SetupLayout>
    </ClubPage>
  );
}

/** Nothing that was known of one day's try carries past midnight. */
export const DailyScreen = () => <Challenge key={useClub().record.daily.today} />;

import { Flame } from "lucide-react";
import { useTranslations } from "next-intl";
import { Tile } from "@/club/frame/tile";
import { CLUB_PATHS } from "@/club/paths";
import { useClub } from "@/club/store";
import { clockText } from "@/kits/cards/match/play-time";
import { useCalendarDate } from "./calendar-date";

/** A picture, so its lettering ignores the text size. */
function CalendarLeaf({ date }: { date: string }) {
  const formatDate = useCalendarDate();
  return (
    <span className="w-5/6 -rotate-3 overflow-clip rounded-base border border-card-edge bg-card text-center shadow-soft">
      <span className="block bg-clay py-0.5 font-bold text-[14px] text-card uppercase tracking-widest">
        {formatDate(date, { month: "short" })}
      </span>
      <span className="block font-extrabold text-[32px] sm:text-[44px]">
        {formatDate(date, { day: "numeric" })}
      </span>
    </span>
  );
}

export function DailyTile() {
  const t = useTranslations("club.daily");
  const { today, todayResult, streak } = useClub().record.daily;
  return (
    <Tile to={CLUB_PATHS.daily} title={t("title")} art={<CalendarLeaf date={today} />}>
      <span>
        {todayResult ? t("doneIn", { time: clockText(todayResult.durationMs) }) : t("teaser")}
      </span>{" "}
      <span className="flex items-center gap-1.5 font-bold text-attention">
        <Flame aria-hidden size={20} className="shrink-0" />
        {t("streak", { count: streak })}
      </span>
    </Tile>
  );
}

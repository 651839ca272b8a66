import type { MatchResult } from "@playpath/game-core/club";
import { Flame } from "lucide-react";
import { useTranslations } from "next-intl";
import { DailyPlace } from "@/club/cloud/daily-place";
import { useClub } from "@/club/store";
import { clockText } from "@/kits/cards/match/play-time";

/** Only a date's first finish counts, since any other has seen the cards before. */
export function DailyNews({ result, date }: { result: MatchResult; date: string }) {
  const t = useTranslations("club.play.daily");
  const { record } = useClub();
  const first =
    record.history.findLast(({ mode }) => mode.kind === "daily" && mode.date === date) ?? result;
  const time = clockText(first.durationMs);
  return (
    <div className="grid justify-items-center gap-2 text-center">
      <p className="font-bold text-2xl">
        {t(first.id === result.id ? "time" : "replay", { time })}
      </p>
      <DailyPlace result={result} date={date} />
      <p className="flex items-center gap-2 text-attention text-lg">
        <Flame aria-hidden className="fill-starlight" />
        {t("streak", { days: record.daily.streak })}
      </p>
    </div>
  );
}

import { DAILY_VERSION, type MatchResult } from "@playpath/game-core/club";
import { CloudOff, Info, Trophy } from "lucide-react";
import { useTranslations } from "next-intl";
import { useEffect, useState } from "react";
import { tenthsText } from "@/club/leaderboards/tenths-text";
import { claimsOf } from "@/club/play/saved-match";
import { sendRun } from "./daily-runs";
import { Notice } from "./notice";
import { cloudStatus } from "./sync";
import { useAnswer } from "./use-answer";

/** Sends a finished Daily Challenge to be judged, and gives its place or why it has none. */
export function DailyPlace({ result, date }: { result: MatchResult; date: string }) {
  const t = useTranslations("club.cloud.verdict");
  const matchId = result.id;
  const [run] = useState({ matchId, date, version: DAILY_VERSION, claims: claimsOf(matchId) });
  const [verdict, askAgain] = useAnswer(matchId, () => sendRun(run));

  const failed = verdict === "unreachable";
  useEffect(() => {
    if (!failed) return;
    return cloudStatus.subscribe(() => cloudStatus.read().state === "saved" && askAgain());
  }, [failed, askAgain]);

  if (verdict === "waiting") return <Notice icon={Info}>{t("waiting")}</Notice>;
  if (verdict === "unreachable") {
    return (
      <Notice icon={CloudOff} tone="attention">
        {t("unreachable")}
      </Notice>
    );
  }
  if ("fault" in verdict) return <Notice icon={Info}>{t(verdict.fault)}</Notice>;
  const { rank, entrants, timeMs } = verdict;
  return (
    <Notice icon={Trophy} tone="good">
      <b>{t("place", { rank, entrants })}</b>{" "}
      {t(timeMs > result.durationMs ? "withPauses" : "time", { time: tenthsText(timeMs) })}
    </Notice>
  );
}

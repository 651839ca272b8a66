import { DAILY_VERSION, type DailyBar } from "@playpath/game-core/club";
import { useState } from "react";
import { unfinishedDailyId } from "@/club/play/saved-match";
import { useClub } from "@/club/store";
import { randomId } from "@/shared/api/random";
import { asPlayer, asViewer } from "./identity";
import { useAnswer } from "./use-answer";

/** What will become of the try that the set-up screen starts or carries on. */
export type Outlook =
  DailyBar | "waiting" | "unreachable" | "ranks" | "running" | "not_registered" | "no_space";

export function useDailyTry(date: string) {
  const { results } = useClub();
  const challenge = { date, version: DAILY_VERSION };
  const [matchId] = useState(randomId);
  const [begunId] = useState(() => unfinishedDailyId(date));
  const [refused, setRefused] = useState<Outlook | null>(null);
  const [answer] = useAnswer(date, () => asViewer().club.dailyOutlook.query(challenge));
  const played = results.some(({ mode }) => mode.kind === "daily" && mode.date === date);

  function foresee(): Outlook {
    if (played && !begunId) return "second_try";
    if (typeof answer === "string") return answer;
    if (begunId) return answer.matchId === begunId ? "running" : (answer.bar ?? "not_registered");
    return answer.bar ?? "ranks";
  }
  const outlook = refused ?? foresee();

  /** False holds the deal back: the player was promised a ranked try, and must first be told. */
  async function register(): Promise<boolean> {
    if (played || unfinishedDailyId(date)) return true;
    if (outlook !== "ranks" && outlook !== "waiting" && outlook !== "unreachable") return true;
    const { bar } = await asPlayer((api) =>
      api.club.startDaily.mutate({ ...challenge, matchId }),
    ).catch(() => ({ bar: "unreachable" as const }));
    if (!bar || outlook !== "ranks") return true;
    setRefused(bar);
    return false;
  }

  return { outlook, matchId, register };
}

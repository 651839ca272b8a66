import { LOCK_OUT_MS } from "@playpath/game-core/cards";
import { DAILY_VERSION, type DailyBar, dailySetup } from "@playpath/game-core/club";
import clsx from "clsx";
import { Check, CloudOff, Flame, Info, Timer, Trophy } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { asPlayer, asViewer } from "@/club/cloud/identity";
import { Notice, useAnswer } from "@/club/cloud/notice";
import { ClubLink } from "@/club/frame/controls";
import { Figures, useCalendarDate, weekEnding } from "@/club/frame/figures";
import { ClubPage } from "@/club/frame/page";
import { Tile } from "@/club/frame/tile";
import { CLUB_PATHS } from "@/club/paths";
import { SetupLayout, StartButton } from "@/club/setup/setup-layout";
import { useClub } from "@/club/store/club";
import { unfinishedDailyId } from "@/club/store/saved-match";
import { clockText } from "@/kits/cards/match/play-time";
import { randomId } from "@/shared/api/random";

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
  const outlookWords = useTranslations("club.cloud.outlook");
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
        <Notice icon={Info} {...LOOKS[outlook]}>
          {outlookWords(outlook)}
        </Notice>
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

const LOOKS: Partial<Record<Outlook, Omit<Parameters<typeof Notice>[0], "children">>> = {
  ranks: { icon: Trophy, tone: "good" },
  running: { icon: Timer, tone: "good" },
  unreachable: { icon: CloudOff, tone: "attention" },
  no_space: { icon: CloudOff, tone: "attention" },
};

/** What will become of the try that the set-up screen starts or carries on. */
type Outlook =
  DailyBar | "waiting" | "unreachable" | "ranks" | "running" | "not_registered" | "no_space";

function useDailyTry(date: string) {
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

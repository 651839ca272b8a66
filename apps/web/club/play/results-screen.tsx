import type { MatchOutcome, PlayerFigures } from "@playpath/game-core/cards";
import {
  CAMPAIGN,
  clubRecordOf,
  DAILY_VERSION,
  type MatchResult,
  newlyUnlocked,
} from "@playpath/game-core/club";
import { ArrowRight, Flame, House, Info, RotateCcw, Star, Trophy } from "lucide-react";
import { useTranslations } from "next-intl";
import { useEffect, useState } from "react";
import { Notice, Unreachable, useAnswer } from "@/club/cloud/notice";
import { cloudStatus, sendRun } from "@/club/cloud/sync";
import { ClubButton, ClubLink } from "@/club/frame/controls";
import { tenthsText } from "@/club/frame/figures";
import { CLUB_PATHS, stagePath } from "@/club/paths";
import { useClub } from "@/club/store/club";
import { claimsOf } from "@/club/store/saved-match";
import { BackSwatch, TableSwatch } from "@/kits/cards/board/looks";
import { clockText } from "@/kits/cards/match/play-time";
import type { MatchPlayer } from "@/kits/cards/match/props";
import { OwnFigures, ResultsPage, Standings } from "./standings";

interface ResultsScreenProps {
  title: string;
  players: readonly MatchPlayer[];
  result: MatchResult;
  outcome: MatchOutcome;
  /** This was the practice match that follows the tutorial. */
  newcomer: boolean;
  playAgain(): void;
}

export function ResultsScreen(props: ResultsScreenProps) {
  const { title, players, result, outcome, newcomer, playAgain } = props;
  const t = useTranslations("club.play");
  const { mode, figures, stars } = result;
  const key = newcomer ? "newcomer" : headlineOf(result, outcome);
  const headline = t(`headline.${key}`, { name: players[outcome.winners[0] ?? 0]?.name ?? "" });
  const nextStage =
    mode.kind === "campaign" && stars > 0 && mode.stage < CAMPAIGN.length ? mode.stage + 1 : null;

  const lead = [title, t(`reason.${result.reason}`), !figures && clockText(result.durationMs)];
  const waysOn = (
    <>
      {nextStage && (
        <ClubLink to={stagePath(nextStage)} icon={ArrowRight} tone="brass">
          {t("nextStage")}
        </ClubLink>
      )}
      {mode.kind === "daily" && (
        <ClubLink to={CLUB_PATHS.leaderboards} icon={Trophy} tone="brass">
          {t("daily.board")}
        </ClubLink>
      )}
      <ClubButton
        icon={RotateCcw}
        tone={nextStage || newcomer || mode.kind === "daily" ? "felt" : "brass"}
        onActivate={playAgain}
      >
        {t("playAgain")}
      </ClubButton>
      <ClubLink to={CLUB_PATHS.menu} icon={House} tone={newcomer ? "brass" : "felt"}>
        {t("menu")}
      </ClubLink>
    </>
  );

  return (
    <ResultsPage
      {...{ headline, waysOn }}
      lead={lead.filter(Boolean).join(" · ")}
      won={isSuccess(key)}
    >
      {mode.kind === "campaign" && figures && <Stars stars={stars} figures={figures} />}
      {mode.kind === "daily" && <DailyNews result={result} date={mode.date} />}
      {players.length > 1 && <Standings outcome={outcome} players={players} />}
      {figures && <OwnFigures figures={figures} durationMs={result.durationMs} />}
      <Unlocks result={result} />
    </ResultsPage>
  );
}

function headlineOf({ mode, verdict, stars, reason }: MatchResult, outcome: MatchOutcome) {
  switch (mode.kind) {
    case "pass_and_play":
      return outcome.winners.length > 1 ? "tied" : "winner";
    case "versus":
    case "online":
      return verdict ?? "finished";
    case "campaign":
      return stars > 0 ? "cleared" : "notCleared";
    case "daily":
      return "daily";
    case "practice":
      return reason === "stopped" ? "finished" : "practised";
  }
}

const isSuccess = (headline: ReturnType<typeof headlineOf> | "newcomer") =>
  !["lost", "tied", "notCleared", "finished"].includes(headline);

/** The other two stars count only once the goal is met. */
function Stars({ stars, figures }: { stars: number; figures: PlayerFigures }) {
  const t = useTranslations("club.play.stars");
  const feats = [
    ["goal", stars > 0],
    ["noHints", stars > 0 && figures.hintsUsed === 0],
    ["noWrongClaims", stars > 0 && figures.wrongClaims === 0],
  ] as const;
  return (
    <ul aria-label={t("count", { stars })} className="grid grid-cols-3 gap-2 text-center">
      {feats.map(([feat, earned]) => (
        <li key={feat} className="grid content-start justify-items-center gap-1 text-sm">
          <Star
            role="img"
            aria-label={t(earned ? "earned" : "missed")}
            size={56}
            strokeWidth={1.25}
            className={earned ? "fill-starlight text-ochre" : "text-line-strong"}
          />
          {t(feat)}
        </li>
      ))}
    </ul>
  );
}

/** Worked out from the record with and without this result, so that a reload shows the same. */
function Unlocks({ result }: { result: MatchResult }) {
  const t = useTranslations("club");
  const { results, record } = useClub();
  const before = clubRecordOf(
    results.filter(({ id }) => id !== result.id),
    { now: Date.parse(result.finishedAt), timeZone: result.timeZone },
  );
  const { cardBacks, tables } = newlyUnlocked(before, record);
  if (cardBacks.length + tables.length === 0) return null;
  return (
    <div className="flex flex-wrap items-center gap-4 rounded-base bg-attention-soft p-3">
      <ul className="grid grow gap-2 font-bold *:flex *:items-center *:gap-3">
        {cardBacks.map((back) => (
          <li key={back}>
            <BackSwatch back={back} className="w-20 shrink-0" />
            {t("play.unlocked.back", { name: t(`store.back.${back}`) })}
          </li>
        ))}
        {tables.map((table) => (
          <li key={table}>
            <TableSwatch table={table} className="w-20 shrink-0" />
            {t("play.unlocked.table", { name: t(`store.table.${table}`) })}
          </li>
        ))}
      </ul>
      <ClubLink to={CLUB_PATHS.store} className="max-sm:grow">
        {t("play.unlocked.see")}
      </ClubLink>
    </div>
  );
}

/** Only a date's first finish counts, since any other has seen the cards before. */
function DailyNews({ result, date }: { result: MatchResult; date: string }) {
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

/** Sends a finished Daily Challenge to be judged, and gives its place or why it has none. */
function DailyPlace({ result, date }: { result: MatchResult; date: string }) {
  const t = useTranslations("club.cloud.verdict");
  const matchId = result.id;
  const [run] = useState({ matchId, date, version: DAILY_VERSION, claims: claimsOf(matchId) });
  const [verdict, askAgain] = useAnswer(matchId, () => sendRun(run));

  const failed = verdict === "unreachable";
  useEffect(() => {
    if (!failed) return;
    return cloudStatus.subscribe(() => cloudStatus.get().state === "saved" && askAgain());
  }, [failed, askAgain]);

  if (verdict === "waiting") return <Notice icon={Info}>{t("waiting")}</Notice>;
  if (verdict === "unreachable") return <Unreachable>{t("unreachable")}</Unreachable>;
  if ("fault" in verdict) return <Notice icon={Info}>{t(verdict.fault)}</Notice>;
  const { rank, entrants, timeMs } = verdict;
  return (
    <Notice icon={Trophy} tone="good">
      <b>{t("place", { rank, entrants })}</b>{" "}
      {t(timeMs > result.durationMs ? "withPauses" : "time", { time: tenthsText(timeMs) })}
    </Notice>
  );
}

import type { MatchOutcome } from "@playpath/game-core/cards";
import { CAMPAIGN, type MatchResult } from "@playpath/game-core/club";
import { ArrowRight, House, RotateCcw, Trophy } from "lucide-react";
import { useTranslations } from "next-intl";
import { useEffect, useEffectEvent } from "react";
import { ClubButton, ClubLink } from "@/club/frame/button";
import { Panel, Room } from "@/club/frame/page";
import { CLUB_PATHS, stagePath } from "@/club/paths";
import { useClub } from "@/club/store";
import { clockText } from "@/kits/cards/match/play-time";
import type { MatchPlayer } from "@/kits/cards/match/props";
import { useSetSound } from "@/kits/cards/sound/use-set-sound";
import { Heading } from "@/shared/access/heading";
import { Settling } from "@/shared/access/settling";
import { useVoice } from "@/shared/speech/use-voice";
import { DailyNews } from "./daily-news";
import { headlineOf, isSuccess } from "./headline";
import { OwnFigures } from "./own-figures";
import styles from "./results.module.css";
import { Standings } from "./standings";
import { Stars } from "./stars";
import { Unlocks } from "./unlocks";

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

  const play = useSetSound(useClub().settings);
  const { say } = useVoice();
  const announce = useEffectEvent(() => {
    if (isSuccess(key)) play("win");
    say(headline);
  });
  useEffect(() => announce(), []);

  return (
    <Settling interruption="results">
      <Room className="justify-center">
        <div className={styles.results}>
          <header className="text-center">
            <Heading className="font-extrabold text-4xl tracking-tight">{headline}</Heading>
            <p className="mt-1 text-lg">
              {title} · {t(`reason.${result.reason}`)}
              {!figures && ` · ${clockText(result.durationMs)}`}
            </p>
          </header>
          <Panel className="grid animate-rise-in grid-cols-1 gap-5">
            {mode.kind === "campaign" && figures && <Stars stars={stars} figures={figures} />}
            {mode.kind === "daily" && <DailyNews result={result} date={mode.date} />}
            {players.length > 1 && <Standings outcome={outcome} players={players} />}
            {figures && <OwnFigures figures={figures} durationMs={result.durationMs} />}
            <Unlocks result={result} />
          </Panel>
          <div className="flex flex-wrap gap-x-6 gap-y-4 *:grow *:basis-36">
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
          </div>
        </div>
      </Room>
    </Settling>
  );
}

import type { MatchOutcome, PlayerFigures } from "@playpath/game-core/cards";
import { Crown } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Panel, Room } from "@/club/frame/page";
import { useClub } from "@/club/store/club";
import { clockText } from "@/kits/cards/match/play-time";
import type { MatchPlayer } from "@/kits/cards/match/props";
import { useSetSound } from "@/kits/cards/sound";
import { Heading } from "@/shared/access/heading";
import { Settling } from "@/shared/access/settling";
import { useVoice } from "@/shared/access/use-voice";
import { Avatar } from "@/shared/avatars/avatar";
import { useOnChange } from "@/shared/browser/effects";
import styles from "./results.module.css";

interface StandingsProps {
  outcome: Pick<MatchOutcome, "standings">;
  players: readonly MatchPlayer[];
}

const WIDE_ONLY = "max-sm:hidden enlarged:hidden";
const IF_ROOM = "max-sm:enlarged:hidden";

export function Standings({ outcome, players }: StandingsProps) {
  const t = useTranslations("club.play.figure");
  return (
    <table className="w-full text-center">
      <caption className="sr-only">{t("standings")}</caption>
      <thead className="text-muted text-sm">
        <tr className="*:px-1 *:pb-1 *:font-normal">
          <th scope="col">{t("place")}</th>
          <th scope="col" className="text-start">
            {t("player")}
          </th>
          <th scope="col" className={IF_ROOM}>
            {t("sets")}
          </th>
          <th scope="col" className={IF_ROOM}>
            {t("accuracy")}
          </th>
          <th scope="col" className={WIDE_ONLY}>
            {t("bestStreak")}
          </th>
          <th scope="col" className={WIDE_ONLY}>
            {t("hints")}
          </th>
          <th scope="col">{t("score")}</th>
        </tr>
      </thead>
      <tbody>
        {outcome.standings.map(({ player, rank, figures }) => {
          const { name, emblem } = players[player] ?? {};
          return (
            <tr key={player} className="border-t *:px-1 *:py-1.5">
              <td>{rank}</td>
              <th scope="row">
                <span className="flex items-center gap-2 text-start">
                  {emblem && <Avatar name={emblem} size={32} />}
                  {name}
                  {rank === 1 && (
                    <Crown aria-hidden size={20} className="shrink-0 fill-starlight text-ochre" />
                  )}
                </span>
              </th>
              <td className={IF_ROOM}>{figures.sets}</td>
              <td className={IF_ROOM}>{accuracyText(figures)}</td>
              <td className={WIDE_ONLY}>{figures.bestStreak}</td>
              <td className={WIDE_ONLY}>{figures.hintsUsed}</td>
              <td className="font-extrabold text-xl">{figures.score}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

/** Sets over all claims. With no claim there is nothing to tell. */
function accuracyText({ sets, wrongClaims }: PlayerFigures): string {
  const claims = sets + wrongClaims;
  return claims === 0 ? "–" : `${Math.round((100 * sets) / claims)}%`;
}

export function OwnFigures({
  figures,
  durationMs,
}: {
  figures: PlayerFigures;
  durationMs: number;
}) {
  const t = useTranslations("club.play.figure");
  const shown = [
    [t("sets"), figures.sets],
    [t("time"), clockText(durationMs)],
    [t("accuracy"), accuracyText(figures)],
    [t("bestStreak"), figures.bestStreak],
    [t("hints"), figures.hintsUsed],
  ] as const;
  return (
    <dl className="flex flex-wrap gap-2 text-center">
      {shown.map(([name, value]) => (
        <div key={name} className="grow basis-24 rounded-base bg-sunken px-2 py-3">
          <dt className="text-muted text-sm">{name}</dt>
          <dd className="font-extrabold text-2xl tabular-nums">{value}</dd>
        </div>
      ))}
    </dl>
  );
}

interface ResultsPageProps {
  headline: string;
  /** The line under the headline. */
  lead: string;
  /** Whether to sound a fanfare. */
  won: boolean;
  notice?: ReactNode;
  waysOn: ReactNode;
  children: ReactNode;
}

/** The end of any match, on this device or online. It says its headline aloud. */
export function ResultsPage({ headline, lead, won, notice, waysOn, children }: ResultsPageProps) {
  const play = useSetSound(useClub().settings);
  const { say } = useVoice();
  useOnChange(null, () => {
    if (won) play("win");
    say(headline);
  });

  return (
    <Settling interruption="results">
      <Room className="justify-center">
        {notice}
        <div className={styles.results}>
          <header className="text-center">
            <Heading className="font-extrabold text-4xl tracking-tight">{headline}</Heading>
            <p className="mt-1 text-lg">{lead}</p>
          </header>
          <Panel className="grid animate-rise-in grid-cols-1 gap-5">{children}</Panel>
          <div className="flex flex-wrap gap-x-6 gap-y-4 *:grow *:basis-36">{waysOn}</div>
        </div>
      </Room>
    </Settling>
  );
}

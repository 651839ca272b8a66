import type { ResultView } from "@playpath/game-core/cards/online";
import { useTranslations } from "next-intl";
import { useEffect, useEffectEvent } from "react";
import { syncNow } from "@/club/cloud/sync";
import { Panel, Room } from "@/club/frame/page";
import { OwnFigures } from "@/club/play/results/own-figures";
import styles from "@/club/play/results/results.module.css";
import { Standings } from "@/club/play/results/standings";
import { useClub } from "@/club/store";
import { useSetSound } from "@/kits/cards/sound/use-set-sound";
import { Heading } from "@/shared/access/heading";
import { Settling } from "@/shared/access/settling";
import { useVoice } from "@/shared/speech/use-voice";
import { ConnectionNotice } from "../notice";
import { headlineOf } from "./headline";
import { RatingChange } from "./rating-change";
import { nameOf, playerAt, type Seated } from "./seated";
import { WaysOn } from "./ways-on";

/** By then the server has written the match into the player's save. */
const SETTLED_MS = 1_000;

export function Results({
  result,
  roomId,
  ...seated
}: Seated & { result: ResultView; roomId: string }) {
  const t = useTranslations("club.online");
  const { view, own } = seated;
  const { placings, reason } = result;
  const key = headlineOf(view.kind, result, own.number);
  const headline = t(`result.headline.${key}`);
  const figures = placings.find(({ seat }) => seat === own.number)?.figures;
  const players = placings.map(({ label, seat, forfeited }, place) => {
    const note = seat === own.number ? "you" : forfeited ? "forfeited" : "plain";
    return playerAt(place, t(`result.name.${note}`, { name: nameOf(label) }));
  });
  const standings = placings
    .flatMap(({ rank, figures }, player) => (figures ? { player, rank, figures } : []))
    .sort((a, b) => a.rank - b.rank);
  const rated = reason !== "no_show" && placings.some(({ forfeited }) => !forfeited);

  const play = useSetSound(useClub().settings);
  const { say } = useVoice();
  const announce = useEffectEvent(() => {
    if (key === "won" || key === "wonTieBreak") play("win");
    say(headline);
    setTimeout(syncNow, SETTLED_MS);
  });
  useEffect(() => announce(), []);

  return (
    <Settling interruption="results">
      <Room className="justify-center">
        <ConnectionNotice />
        <div className={styles.results}>
          <header className="text-center">
            <Heading className="font-extrabold text-4xl tracking-tight">{headline}</Heading>
            <p className="mt-1 text-lg">
              {t(`room.kind.${view.kind}`)} · {t(`result.reason.${reason}`)}
            </p>
          </header>
          <Panel className="grid animate-rise-in grid-cols-1 gap-5">
            {view.kind === "ranked" && rated && <RatingChange roomId={roomId} />}
            {view.kind === "ranked" && !rated && (
              <p className="text-center">{t("result.unrated")}</p>
            )}
            {figures ? (
              <>
                <Standings outcome={{ standings }} players={players} />
                <OwnFigures figures={figures} durationMs={result.durationMs} />
              </>
            ) : (
              <p className="text-center text-lg">{t("result.notDealt")}</p>
            )}
          </Panel>
          <div className="flex flex-wrap gap-x-6 gap-y-4 *:grow *:basis-36">
            <WaysOn {...seated} />
          </div>
        </div>
      </Room>
    </Settling>
  );
}

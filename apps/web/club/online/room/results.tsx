import { type ResultView, type RoomKind, seatGoingThrough } from "@playpath/game-core/cards/online";
import { Globe, LogOut, Play, RotateCcw, Trophy } from "lucide-react";
import { useFormatter, useTranslations } from "next-intl";
import { useEffect, useState } from "react";
import { syncNow } from "@/club/cloud/sync";
import { ClubButton, ClubLink } from "@/club/frame/controls";
import { ONLINE_PATHS, queuePath } from "@/club/paths";
import { OwnFigures, ResultsPage, Standings } from "@/club/play/standings";
import { usePolled } from "../connection";
import { ConnectionNotice } from "../online-page";
import { nameOf, playerAt, type Seated } from "./lobby";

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

  useEffect(() => void setTimeout(syncNow, SETTLED_MS), []);

  return (
    <ResultsPage
      headline={headline}
      lead={`${t(`room.kind.${view.kind}`)} · ${t(`result.reason.${reason}`)}`}
      won={key === "won" || key === "wonTieBreak"}
      notice={<ConnectionNotice />}
      waysOn={<WaysOn {...seated} />}
    >
      {view.kind === "ranked" && rated && <RatingChange roomId={roomId} />}
      {view.kind === "ranked" && !rated && <p className="text-center">{t("result.unrated")}</p>}
      {figures ? (
        <>
          <Standings outcome={{ standings }} players={players} />
          <OwnFigures figures={figures} durationMs={result.durationMs} />
        </>
      ) : (
        <p className="text-center text-lg">{t("result.notDealt")}</p>
      )}
    </ResultsPage>
  );
}

/** How a round went for the player in this seat. */
function headlineOf(kind: RoomKind, { placings }: ResultView, seat: number) {
  const own = placings.find((placing) => placing.seat === seat);
  const level = placings.filter(({ rank }) => rank === 1).length > 1;
  if (!own || own.forfeited) return "forfeited";
  if (own.rank > 1) return "lost";
  if (!level) return "won";
  if (kind !== "tournament") return "tied";
  return seatGoingThrough(placings) === seat ? "wonTieBreak" : "lostTieBreak";
}

/** The rating is settled a moment after the match ends. */
function RatingChange({ roomId }: { roomId: string }) {
  const t = useTranslations("club.online.result");
  const format = useFormatter();
  const [known, setKnown] = useState(false);
  const { value } = usePolled((socket) => socket.emitWithAck("rating:change", { roomId }), !known);
  if (value && !known) setKnown(true);
  return (
    <p role="status" className="rounded-base bg-starlight p-3 text-center font-extrabold text-xl">
      {value
        ? t("rating", {
            after: String(value.after),
            change: format.number(value.after - value.before, { signDisplay: "exceptZero" }),
          })
        : t("ratingToCome")}
    </p>
  );
}

function Rematch({ view, own, room, follower, leave }: Seated) {
  const t = useTranslations("club.online");
  const present = view.seats.filter(({ status }) => status === "present");
  const keen = present.filter(({ wantsRematch }) => wantsRematch).length;
  return (
    <>
      <ClubButton
        tone="brass"
        icon={RotateCcw}
        disabled={own.wantsRematch || !room.live}
        onActivate={() => follower.send({ type: "rematch" })}
      >
        {t("result.rematch")}
      </ClubButton>
      {own.host && own.wantsRematch && keen > 1 && (
        <ClubButton icon={Play} onActivate={() => follower.send({ type: "start" })}>
          {t("result.startNow")}
        </ClubButton>
      )}
      <ClubButton tone="felt" icon={LogOut} onActivate={leave}>
        {t("room.leave")}
      </ClubButton>
      <p role="status" className="min-w-full text-center">
        {keen > 0 && t("result.keen", { keen, present: present.length })}{" "}
        {room.code && t("result.stillOpen", { code: room.code })}
      </p>
    </>
  );
}

function WaysOn(seated: Seated) {
  const t = useTranslations("club.online.result");
  const { kind, closed } = seated.view;
  if (!closed) return <Rematch {...seated} />;
  return (
    <>
      {kind === "tournament" && (
        <ClubLink to={ONLINE_PATHS.tournaments} tone="brass" icon={Trophy}>
          {t("toTournament")}
        </ClubLink>
      )}
      {(kind === "quick" || kind === "ranked") && (
        <ClubLink to={queuePath(kind)} tone="brass" icon={RotateCcw}>
          {t("again")}
        </ClubLink>
      )}
      <ClubLink to={ONLINE_PATHS.hub} tone="felt" icon={Globe}>
        {t("toHub")}
      </ClubLink>
    </>
  );
}

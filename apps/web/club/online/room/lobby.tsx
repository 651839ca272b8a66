import { MAX_PLAYERS } from "@playpath/game-core/cards";
import type { Label, RoomView, SeatView } from "@playpath/game-core/cards/online";
import { Copy, LogOut, Play } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useRef, useState } from "react";
import { ClubButton } from "@/club/frame/controls";
import { Panel, Room } from "@/club/frame/page";
import { invitationPath } from "@/club/paths";
import { LOOKS } from "@/club/play/match-words";
import { useSecondsUntil } from "@/kits/cards/match/play-time";
import type { MatchPlayer } from "@/kits/cards/match/props";
import { AbsenceBadge, PAGE_CLOCK } from "@/kits/cards/room/room-match";
import type { Following } from "@/kits/cards/room/use-room";
import { Heading } from "@/shared/access/heading";
import { Avatar } from "@/shared/avatars/avatar";
import { copyFrom } from "@/shared/forms/copy-from";
import { ConnectionNotice, useRuleWords } from "../online-page";

/** What each screen of a room is given. */
export interface Seated extends Following {
  readonly view: RoomView;
  readonly own: SeatView;
  /** Asks first, if leaving would forfeit. */
  leave(): void;
}

export const nameOf = (label: Label) => (label.kind === "player" ? label.name : "");

/** `place` counts from 0 among those who are shown together. */
export const playerAt = (place: number, name: string): MatchPlayer => ({
  ...(LOOKS[place] ?? LOOKS[0]),
  name,
});

export function Lobby(seated: Seated) {
  const t = useTranslations("club.online.private");
  const { view, own, room, follower } = seated;
  const count = view.seats.filter(({ status }) => status === "present").length;
  return (
    <RoomPage {...seated}>
      <div className="grid grid-cols-1 items-start gap-5 md:grid-cols-2 md:gap-8">
        {room.code && <Invitation code={room.code} />}
        <Panel className="flex flex-col gap-4">
          <h2 aria-live="polite" className="font-bold text-lg">
            {t("players", { count, most: MAX_PLAYERS })}
          </h2>
          <SeatList {...seated} />
          {own.host && (
            <ClubButton
              tone="brass"
              icon={Play}
              disabled={count < 2 || !room.live}
              onActivate={() => follower.send({ type: "start" })}
              className="min-h-18"
            >
              <span className="text-2xl">{t("start")}</span>
            </ClubButton>
          )}
          <p className="text-center text-muted">
            {t(own.host ? (count < 2 ? "needsTwo" : "whenReady") : "hostStarts")}
          </p>
        </Panel>
      </div>
    </RoomPage>
  );
}

function Invitation({ code }: { code: string }) {
  const t = useTranslations("club.online.private");
  const link = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<boolean | null>(null);
  const copy = async () => setCopied(link.current !== null && (await copyFrom(link.current)));
  return (
    <Panel className="flex flex-col gap-3 text-center">
      <h2 className="font-bold text-lg">{t("code")}</h2>
      <p
        translate="no"
        className="break-all rounded-base bg-sunken py-4 font-extrabold text-[3em]/none tracking-[0.12em] lg:text-[4em]/none"
      >
        {code}
      </p>
      <input
        ref={link}
        readOnly
        aria-label={t("link")}
        value={location.origin + invitationPath(code)}
        onFocus={({ target }) => target.select()}
        className="h-12 w-full truncate rounded-base border border-line-strong bg-card px-3 text-center"
      />
      <ClubButton icon={Copy} onActivate={copy}>
        {t("copy")}
      </ClubButton>
      <p role="status" className="text-muted">
        {t(copied === null ? "share" : copied ? "copied" : "notCopied")}
      </p>
    </Panel>
  );
}

function SecondsToDeal({ startsAt }: { startsAt: number }) {
  return (
    <p role="timer" className="font-extrabold text-[5em]/none text-starlight tabular-nums">
      {useSecondsUntil(PAGE_CLOCK, startsAt)}
    </p>
  );
}

/** Who is playing, while an opponent is on their way and then while the deal is counted down. */
export function Starting(seated: Seated) {
  const t = useTranslations("club.online.room");
  const { startsAt, kind } = seated.view;
  return (
    <RoomPage {...seated}>
      <div className="m-auto flex w-full max-w-md flex-col gap-5 text-center">
        <p role="status" className="font-extrabold text-3xl">
          {t(kind === "private" ? "getReady" : "found")}
        </p>
        {startsAt === null ? <p>{t("awaited")}</p> : <SecondsToDeal startsAt={startsAt} />}
        <Panel>
          <SeatList {...seated} />
        </Panel>
      </div>
    </RoomPage>
  );
}

/** A room before its deal. It has no Back, since going gives up a seat. */
function RoomPage({ view, leave, children }: Seated & { children: ReactNode }) {
  const t = useTranslations("club.online.room");
  const ruleWords = useRuleWords();
  return (
    <Room>
      <header className="flex flex-wrap items-center gap-x-5 gap-y-3">
        <ClubButton icon={LogOut} tone="felt" onActivate={leave}>
          <span className="max-sm:sr-only">{t("leave")}</span>
        </ClubButton>
        <div className="min-w-0 grow basis-[12em]">
          <Heading className="font-extrabold text-3xl tracking-tight">
            {t(`kind.${view.kind}`)}
          </Heading>
          <p>{ruleWords(view.rules)}</p>
        </div>
      </header>
      <ConnectionNotice />
      {children}
    </Room>
  );
}

function SeatList({ view, own }: Pick<Seated, "view" | "own">) {
  const t = useTranslations("club.online");
  const seats = view.seats.filter(({ status }) => status !== "out");
  return (
    <ul className="grid grid-cols-1 gap-2 text-start">
      {seats.map((seat, place) => {
        const { label, number, status } = seat;
        const { name, emblem } = playerAt(place, nameOf(label));
        const rating = label.kind === "player" && label.rating;
        const notes = [
          number === own.number && t("seat.you"),
          seat.host && t("seat.host"),
          rating && t("rating", { rating: String(rating) }),
          seat.wantsRematch && t("seat.wantsRematch"),
          (status === "expected" || status === "away") && t(`seat.${status}`),
        ];
        return (
          <li key={number} className="flex items-center gap-3 rounded-base bg-sunken px-3 py-2">
            <Avatar name={emblem} size={44} />
            <span className="min-w-0 grow">
              <b className="text-lg">{name}</b>{" "}
              <span className="block text-muted text-sm">{notes.filter(Boolean).join(" · ")}</span>
            </span>
            {status !== "present" && <AbsenceBadge seat={seat} />}
          </li>
        );
      })}
    </ul>
  );
}

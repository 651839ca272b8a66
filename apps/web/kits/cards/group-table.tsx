import type { MatchEvent, MatchView } from "@playpath/game-core/cards";
import type { RoomView, SeatView } from "@playpath/game-core/cards/online";
import { Stethoscope, Timer } from "lucide-react";
import {
  type ReactNode,
  useEffect,
  useEffectEvent,
  useMemo,
  useState,
  useSyncExternalStore,
} from "react";
import { Avatar } from "@/shared/avatars/avatar";
import type { RoomFollower } from "@/shared/realtime/follow-room";
import { LocaleProvider, useLocale } from "@/shared/speech/strings";
import english from "../../../../content/locales/en/set.json";
import { useSetStrings } from "./board/card-name";
import { clockText, useSecondsUntil } from "./match/play-time";
import { boardOf } from "./match/props";
import { driveMatch } from "./room/drive-match";

/** One dealt round, and what `Board` needs to play it. Give the caller the round as its `key`. */
export function useRound(follower: RoomFollower, onEvent: (event: MatchEvent) => void) {
  const [driver] = useState(() => driveMatch(follower));
  const match = useSyncExternalStore(driver.watch, driver.view);
  // A step's events come with the viewer's own first, which is the one to tell of.
  const hear = useEffectEvent(([first]: readonly MatchEvent[]) => first && onEvent(first));
  useEffect(() => driver.listen((events) => hear(events)), [driver]);

  const { actor, lastClaim: claim } = match;
  const table = boardOf(match, driver.send);
  // Nobody is shown another's mistake.
  const feedback = claim?.valid || claim?.player === actor ? table.feedback : null;
  return { match, table: { ...table, feedback } };
}

const avatarOf = ({ label }: SeatView) => (label.kind === "learner" ? label.avatar : null);

/** Learners who share an avatar are told apart by their seats' numbers. */
export const hasTwin = (seat: SeatView, { seats }: RoomView) =>
  seats.some((other) => other.number !== seat.number && avatarOf(other) === avatarOf(seat));

/** In the round in play or last played. Undefined for a seat that was not dealt in. */
export const figuresOf = ({ player }: SeatView, { match }: RoomView) =>
  player === null ? undefined : match?.players[player]?.figures;

export const setsTogether = ({ match }: RoomView) =>
  match?.players.reduce((sum, { figures }) => sum + figures.sets, 0) ?? 0;

interface SeatEmblemProps {
  seat: SeatView;
  view: RoomView;
  /** Diameter in CSS pixels. */
  size: number;
}

/** Decorative: whatever holds it names the seat. */
export function SeatEmblem({ seat, view, size }: SeatEmblemProps) {
  const { label, number } = seat;
  return (
    <span
      aria-hidden
      className="relative grid shrink-0 place-items-center rounded-full bg-primary-soft text-primary"
      style={{ inlineSize: size, blockSize: size }}
    >
      {label.kind === "learner" ? (
        <Avatar name={label.avatar} size={size} />
      ) : (
        <Stethoscope size="52%" strokeWidth={1.5} />
      )}
      {hasTwin(seat, view) && (
        <b
          className="absolute -end-0.5 -bottom-0.5 grid size-[1.5em] place-items-center rounded-full bg-ink text-card leading-none"
          style={{ fontSize: Math.max(12, size / 5) }}
        >
          {number}
        </b>
      )}
    </span>
  );
}

export function TimeLeft({ clock, limitMs }: { clock: MatchView["clock"]; limitMs: number }) {
  const t = useSetStrings();
  return (
    <span role="timer" className="flex items-center gap-1.5 text-muted tabular-nums">
      <Timer aria-hidden size="1.1em" />
      <span className="sr-only">{t("set.match.time_left")}</span>
      <span dir="ltr">{clockText(useSecondsUntil(clock, limitMs) * 1_000)}</span>
    </span>
  );
}

/** SET's words in English wherever the locale lacks them: on staff pages, and in an older release. */
export function SetWords({ children }: { children: ReactNode }) {
  const outer = useLocale();
  const locale = useMemo(() => ({ ...outer, strings: { ...english, ...outer.strings } }), [outer]);
  return <LocaleProvider locale={locale}>{children}</LocaleProvider>;
}

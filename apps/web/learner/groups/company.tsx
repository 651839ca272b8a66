import type { RoomView, SeatView } from "@playpath/game-core/cards/online";
import clsx from "clsx";
import { UsersRound } from "lucide-react";
import { useSetStrings } from "@/kits/cards/board/card-name";
import { figuresOf, hasTwin, SeatEmblem, setsTogether } from "@/kits/cards/group-table";
import { Heading } from "@/shared/access/heading";
import { useVoice } from "@/shared/access/use-voice";
import { useOnChange } from "@/shared/browser/effects";
import { usePage } from "@/shared/play/viewport";
import { useStrings } from "@/shared/speech/strings";

export function useSeatName(view: RoomView) {
  const t = useSetStrings();
  const shell = useStrings();
  return (seat: SeatView) => {
    if (seat.label.kind !== "learner") return t("set.group.clinician");
    const name = shell(`avatar.${seat.label.avatar}`);
    return hasTwin(seat, view) ? `${name} ${seat.number}` : name;
  };
}

interface CompanyProps {
  view: RoomView;
  own: SeatView | undefined;
  /** For the waiting room. */
  large?: boolean;
}

/** Everyone in the order of their seats, never of their counts. */
export function Company({ view, own, large = false }: CompanyProps) {
  const t = useSetStrings();
  const nameOf = useSeatName(view);
  const { tight } = usePage();
  const size = (large ? 96 : 40) * (tight ? 0.6 : 1);
  return (
    <ul
      aria-label={t("set.group.players")}
      className={clsx(
        "flex flex-wrap justify-center",
        large ? "gap-x-8 gap-y-4" : "gap-x-3 gap-y-2 tight:gap-1",
      )}
    >
      {view.seats.map((seat) => {
        const isOwn = seat.number === own?.number;
        const here = seat.status === "present";
        const sets = view.cooperative ? undefined : figuresOf(seat, view)?.sets;
        // A round ends on what the learner found: never on a nought, or on who found more.
        const counted = sets !== undefined && (!large || (isOwn && sets > 0));
        return (
          <li
            key={seat.number}
            className={clsx(
              "flex items-center gap-1.5",
              large ? "flex-col" : counted && "rounded-full bg-card pe-3 ring-1 ring-line",
            )}
          >
            <span
              className={clsx(
                "rounded-full border-3 p-0.5 transition-opacity",
                isOwn ? "border-primary" : here ? "border-transparent" : "border-line-strong",
                !here && "border-dotted opacity-50 grayscale",
              )}
            >
              <SeatEmblem seat={seat} view={view} size={size} />
            </span>
            <span className={large ? "font-semibold text-lg" : "sr-only"}>
              {isOwn ? t("set.therapy.you") : nameOf(seat)}
            </span>
            {!here && <span className="sr-only">{t("set.group.not_here")}</span>}
            {counted && (
              <b className={clsx("tabular-nums", large ? "text-lg" : "text-xl")}>
                <span className={clsx(!large && "sr-only")}>{t("set.group.sets")} </span>
                {sets}
              </b>
            )}
          </li>
        );
      })}
    </ul>
  );
}

export function SharedCount({ view }: { view: RoomView }) {
  const t = useSetStrings();
  return (
    <p className="flex flex-wrap items-center justify-center gap-x-2 rounded-picture bg-primary-soft px-4 py-2 text-center tight:gap-x-1 tight:px-1.5 tight:py-0.5 font-semibold text-primary-strong high-contrast:border-2">
      <UsersRound aria-hidden size="1.25em" className="shrink-0" />
      {t("set.group.together")} <b className="text-[1.3em] tabular-nums">{setsTogether(view)}</b>
    </p>
  );
}

interface WaitingRoomProps {
  view: RoomView | null;
  own: SeatView | undefined;
}

function momentOf({ view, own }: WaitingRoomProps) {
  if (view?.phase === "starting") return "starting";
  if (view?.phase === "playing") return "next_round";
  return view?.phase === "over" && own && own.player !== null ? "over" : "waiting";
}

/** Before, between and after rounds. It names no winner. */
export function WaitingRoom({ view, own }: WaitingRoomProps) {
  const t = useSetStrings();
  const { say } = useVoice();
  const moment = momentOf({ view, own });
  const title = t(`set.group.${moment}.title`);
  useOnChange(title, () => say(title));
  return (
    <div className="flex min-h-full animate-fade-in flex-col items-center justify-center gap-apart text-center text-xl">
      <Heading key={moment} className="text-balance font-bold text-3xl sm:text-4xl tight:text-2xl">
        {title}
      </Heading>
      {view && moment === "over" && view.cooperative && <SharedCount view={view} />}
      {view && (
        <Company large view={moment === "over" ? view : { ...view, match: null }} own={own} />
      )}
      <p className="text-balance text-muted">{t(`set.group.${moment}.body`)}</p>
    </div>
  );
}

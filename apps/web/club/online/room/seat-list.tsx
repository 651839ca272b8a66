import { useTranslations } from "next-intl";
import { AbsenceBadge } from "@/kits/cards/room/presence";
import { Avatar } from "@/shared/avatars/avatar";
import { nameOf, playerAt, type Seated } from "./seated";

export function SeatList({ view, own }: Pick<Seated, "view" | "own">) {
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

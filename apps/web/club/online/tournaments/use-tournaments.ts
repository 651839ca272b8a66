import { championOf, type TournamentView } from "@playpath/game-core/cards/online";
import { useLocale, useTranslations } from "next-intl";
import { usePolled } from "../asking";

export const useTournaments = () =>
  usePolled((socket) => socket.emitWithAck("tournament:list", null));

/** In the browser's own time zone, and in its way of writing the Club's language. */
export function useStartWords(): (startsAt: number) => string {
  const locale = useLocale();
  const { format } = new Intl.DateTimeFormat(
    navigator.languages.find((tag) => tag.startsWith(locale)) ?? locale,
    { weekday: "long", day: "numeric", month: "short", hour: "numeric", minute: "2-digit" },
  );
  return format;
}

/** How a tournament stands, for this player. */
export function useStandingWords(): (tournament: TournamentView) => string {
  const t = useTranslations("club.online.tournaments.standing");
  return ({ status, entrants: count, entered, bracket, seeds, ownSeed }) => {
    if (status === "open") return t(entered ? "entered" : "open", { count });
    if (status === "too_few" || status === "missed") return t(status);
    if (status === "running") {
      const last = bracket.flat().findLast(({ sides }) => sides.some((side) => side === ownSeed));
      if (!last) return t("running", { count });
      return t(last.winner === "undecided" ? "stillIn" : "knockedOut");
    }
    const champion = championOf(bracket);
    if (typeof champion !== "number") return t("noChampion");
    return champion === ownSeed
      ? t("youWon")
      : t("champion", { name: seeds[champion - 1]?.name ?? "" });
  };
}

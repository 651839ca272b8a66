import { type MatchSetup, startMatch, viewMatch } from "@playpath/game-core/cards";
import type { ClubMode } from "@playpath/game-core/club";
import { useTranslations } from "next-intl";
import { useMatchWords } from "@/club/play/use-match-words";
import { playerStyle } from "@/kits/cards/match/player-style";
import { Avatar } from "@/shared/avatars/avatar";

/** The players as the match will show them, so that each can pick a colour and an emblem. */
export function Seats({ mode, setup }: { mode: ClubMode; setup: MatchSetup }) {
  const t = useTranslations("club.setup.passAndPlay");
  const { players } = useMatchWords(mode, viewMatch(startMatch(setup, 0), null));
  return (
    <ul
      aria-label={t("seats")}
      className="grid grid-cols-[repeat(auto-fill,minmax(8.5em,1fr))] gap-2"
    >
      {players.map((player) => (
        <li
          key={player.name}
          style={playerStyle(player)}
          className="flex items-center gap-2 rounded-full bg-(--player) p-1 pe-3 font-bold text-card"
        >
          <Avatar name={player.emblem} size={36} />
          {player.name}
        </li>
      ))}
    </ul>
  );
}

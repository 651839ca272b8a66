import type { MatchView } from "@playpath/game-core/cards";
import type { ClubMode } from "@playpath/game-core/club";
import { useTranslations } from "next-intl";
import { useModeName } from "@/club/setup/mode-name";
import { LOOKS } from "./looks";

/** What the Club calls a match, its goal and its players. */
export function useMatchWords(mode: ClubMode, { rules, players: seats }: MatchView) {
  const t = useTranslations("club.play");
  const modeName = useModeName();
  const tiers = seats.map(({ seat }) => (seat.kind === "computer" ? seat.tier : null));

  function nameOf(seat: number): string {
    const tier = tiers[seat];
    if (!tier) return mode.kind === "pass_and_play" ? t("player", { number: seat + 1 }) : t("you");
    const name = t(`computer.${tier}`);
    return tiers.indexOf(tier) === tiers.lastIndexOf(tier) ? name : `${name} ${seat}`;
  }

  function goalOf(): string {
    const { targetScore: count, timeLimitMs } = rules;
    const alone = seats.length === 1;
    if (count === null) {
      return t(alone ? "goal.deck" : timeLimitMs === null ? "goal.most" : "goal.mostInTime");
    }
    if (!alone) return t("goal.race", { count });
    return t(timeLimitMs === null ? "goal.collect" : "goal.collectInTime", { count });
  }

  return {
    title: modeName(mode),
    goal: goalOf(),
    players: LOOKS.slice(0, seats.length).map((look, seat) => ({ ...look, name: nameOf(seat) })),
  };
}

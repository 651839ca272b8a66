import type { MatchView } from "@playpath/game-core/cards";
import type { ClubMode, MatchResult } from "@playpath/game-core/club";
import { useTranslations } from "next-intl";
import { useCalendarDate } from "@/club/frame/figures";
import type { MatchPlayer } from "@/kits/cards/match/props";

/** In seat order. Seats that sit side by side differ most in hue. */
export const LOOKS = [
  { colour: "sea", emblem: "sailboat" },
  { colour: "clay", emblem: "rocket" },
  { colour: "moss", emblem: "leaf" },
  { colour: "plum", emblem: "mountain" },
  { colour: "ochre", emblem: "sun" },
  { colour: "dusk", emblem: "moon" },
  { colour: "ink", emblem: "star" },
  { colour: "primary", emblem: "fish" },
] as const satisfies readonly Omit<MatchPlayer, "name">[];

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

export function useModeName(): (mode: MatchResult["mode"]) => string {
  const t = useTranslations("club.setup");
  const formatDate = useCalendarDate();
  return (mode) => {
    switch (mode.kind) {
      case "practice":
        return t("practice.title");
      case "versus":
        return t("named.versus", { tier: t(`tier.${mode.tier}`) });
      case "campaign":
        return t("named.campaign", { stage: mode.stage });
      case "daily":
        return t("named.daily", { date: formatDate(mode.date, { day: "numeric", month: "long" }) });
      case "pass_and_play":
        return t("named.pass_and_play", { players: mode.players });
      case "online":
        return t(`named.online.${mode.room}`);
    }
  };
}

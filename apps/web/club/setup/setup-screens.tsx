import {
  type MatchSetup,
  startMatch,
  TIER_NAMES,
  TIERS,
  type Tier,
  viewMatch,
} from "@playpath/game-core/cards";
import { type ClubMode, PASS_AND_PLAY_PLAYERS, setupFor } from "@playpath/game-core/club";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { Choice } from "@/club/frame/controls";
import { ClubPage } from "@/club/frame/page";
import { CLUB_PATHS } from "@/club/paths";
import { useMatchWords } from "@/club/play/match-words";
import { useClub } from "@/club/store/club";
import { playerStyle } from "@/kits/cards/match/props";
import { Avatar } from "@/shared/avatars/avatar";
import { PaceChoice, RuleChoices, SetupLayout, StartButton, useOptions } from "./setup-layout";

export function PracticeScreen() {
  const t = useTranslations("club.setup.practice");
  const rules = useOptions();
  return (
    <ClubPage title={t("title")} lead={t("lead")} back={CLUB_PATHS.modes}>
      <SetupLayout
        boardSize={rules.options.boardSize}
        action={<StartButton mode={{ kind: "practice" }} options={rules.options} />}
      >
        <RuleChoices {...rules} rules={["boardSize", "targetScore"]} />
        <p className="text-muted">{t("note")}</p>
      </SetupLayout>
    </ClubPage>
  );
}

export function VersusScreen() {
  const t = useTranslations("club.setup");
  const { results } = useClub();
  const lastTier = results.flatMap(({ mode }) => (mode.kind === "versus" ? mode.tier : []))[0];
  const [tier, setTier] = useState<Tier>(lastTier ?? "easy");
  const rules = useOptions();
  const seconds = (ms: number) => Math.round((ms * rules.options.pace) / 1_000);
  return (
    <ClubPage title={t("versus.title")} lead={t("versus.lead")} back={CLUB_PATHS.modes}>
      <SetupLayout
        boardSize={rules.options.boardSize}
        action={<StartButton mode={{ kind: "versus", tier }} options={rules.options} />}
      >
        <Choice
          label={t("versus.opponent")}
          options={TIER_NAMES}
          value={tier}
          nameOf={(name) => t(`tier.${name}`)}
          detailOf={(name) =>
            t("versus.speed", { from: seconds(TIERS[name].fromMs), to: seconds(TIERS[name].toMs) })
          }
          onChange={setTier}
        />
        <PaceChoice of="opponent" />
        <RuleChoices {...rules} />
      </SetupLayout>
    </ClubPage>
  );
}

const { min, max } = PASS_AND_PLAY_PLAYERS;
const COUNTS = Array.from({ length: max - min + 1 }, (_, index) => min + index);
const CLAIMING = ["tap_zones", "turns"] as const;

export function PassAndPlayScreen() {
  const t = useTranslations("club.setup.passAndPlay");
  const [players, setPlayers] = useState<number>(min);
  const [claiming, setClaiming] = useState<(typeof CLAIMING)[number]>("tap_zones");
  const rules = useOptions();
  const mode = { kind: "pass_and_play", players, claiming } as const;
  const setup = setupFor(mode, rules.options, 0);
  const seconds = setup.rules.buzzWindowMs / 1_000;
  return (
    <ClubPage title={t("title")} lead={t("lead")} back={CLUB_PATHS.modes}>
      <SetupLayout
        boardSize={rules.options.boardSize}
        action={<StartButton mode={mode} options={rules.options} />}
      >
        <Choice
          label={t("players")}
          options={COUNTS}
          value={players}
          nameOf={String}
          onChange={setPlayers}
        />
        <Seats mode={mode} setup={setup} />
        <Choice
          label={t("claiming")}
          options={CLAIMING}
          value={claiming}
          nameOf={(option) => t(`${option}.name`)}
          detailOf={(option) => t(`${option}.detail`, { seconds })}
          onChange={setClaiming}
        />
        {claiming === "tap_zones" && <PaceChoice of="buzz" />}
        <RuleChoices {...rules} />
      </SetupLayout>
    </ClubPage>
  );
}

/** The players as the match will show them, so that each can pick a colour and an emblem. */
function Seats({ mode, setup }: { mode: ClubMode; setup: MatchSetup }) {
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

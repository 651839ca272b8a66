"use client";

import { PASS_AND_PLAY_PLAYERS, setupFor } from "@playpath/game-core/club";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { Choice } from "@/club/frame/choice";
import { ClubPage } from "@/club/frame/page";
import { CLUB_PATHS } from "@/club/paths";
import {
  BoardSizeChoice,
  LengthChoice,
  PaceChoice,
  PenaltyChoice,
  TimeLimitChoice,
} from "./rule-choices";
import { Seats } from "./seats";
import { SetupLayout } from "./setup-layout";
import { StartButton } from "./start-button";
import { useOptions } from "./use-options";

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
        <LengthChoice {...rules} />
        <BoardSizeChoice {...rules} />
        <PenaltyChoice {...rules} />
        <TimeLimitChoice {...rules} />
      </SetupLayout>
    </ClubPage>
  );
}

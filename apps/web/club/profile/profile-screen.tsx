import { ATTRIBUTES } from "@playpath/game-core/cards";
import { drawName, playerName } from "@playpath/game-core/club";
import { Dices, KeyRound, Trophy } from "lucide-react";
import { useFormatter, useTranslations } from "next-intl";
import { SaveNotice } from "@/club/cloud/notice";
import { useCloudStatus } from "@/club/cloud/sync";
import { ClubButton, ClubLink } from "@/club/frame/button";
import { Figures, Meter } from "@/club/frame/figures";
import { ClubPage, Panel } from "@/club/frame/page";
import { CLUB_PATHS } from "@/club/paths";
import { useClub } from "@/club/store/club";
import { useSetStrings } from "@/kits/cards/board/card-name";
import { useOnChange } from "@/shared/browser/effects";
import { History } from "./history";

export function ProfileScreen() {
  const t = useTranslations("club.profile");
  const { name, draw } = usePlayerName();
  return (
    <ClubPage
      reading
      title={t("title")}
      lead={
        <b role="status" className="text-starlight text-xl">
          {name}
        </b>
      }
      aside={
        <ClubButton icon={Dices} tone="felt" onActivate={draw} className="max-sm:grow">
          {t("draw")}
        </ClubButton>
      }
    >
      <StandingPanel />
      <div className="grid items-start gap-6 md:grid-cols-2">
        <Lifetime />
        <History />
      </div>
    </ClubPage>
  );
}

export function usePlayerName() {
  const { settings, change } = useClub();

  function draw(): void {
    const name = drawName(Math.random);
    if (name === settings.name) draw();
    else change({ name });
  }

  useOnChange(settings.name, () => settings.name === null && draw());

  return { name: settings.name === null ? "" : playerName(settings.name), draw };
}

function Lifetime() {
  const t = useTranslations("club.profile.lifetime");
  const words = useSetStrings();
  const format = useFormatter();
  const { statistics, campaign, daily } = useClub().record;
  const { won, tied, lost, accuracy, errors, playedMs } = statistics;
  const seconds = (ms: number | null) =>
    ms === null ? t("nothing") : t("seconds", { seconds: ms / 1_000 });
  const minutes = Math.floor(playedMs / 60_000);
  const figures = [
    ["matches", format.number(statistics.matches)],
    ["record", t("recordValue", { won, tied, lost })],
    ["sets", format.number(statistics.sets)],
    ["accuracy", accuracy === null ? t("nothing") : format.number(accuracy, { style: "percent" })],
    ["fastest", seconds(statistics.fastestSetMs)],
    ["mean", seconds(statistics.meanSetMs)],
    ["run", format.number(statistics.bestStreak)],
    ["hints", format.number(statistics.hintsUsed)],
    ["wrongClaims", format.number(statistics.wrongClaims)],
    ["played", t("playedValue", { hours: Math.floor(minutes / 60), minutes: minutes % 60 })],
    ["stars", format.number(campaign.totalStars)],
    ["dailyStreak", format.number(daily.bestStreak)],
  ] as const;
  const most = Math.max(...Object.values(errors));
  return (
    <Panel className="flex flex-col gap-3">
      <h2 className="font-extrabold text-2xl">{t("title")}</h2>
      <Figures figures={figures.map(([name, value]) => ({ label: t(name), value }))} />
      {most > 0 && (
        <>
          <h3 className="font-bold text-lg">{t("errors")}</h3>
          <ul className="grid grid-cols-[auto_1fr_auto] items-center gap-x-3 gap-y-1">
            {ATTRIBUTES.map((attribute) => (
              <li key={attribute} className="col-span-full grid grid-cols-subgrid items-center">
                {words(`set.attribute.${attribute}`)} <Meter value={errors[attribute]} of={most} />
                <b className="text-end tabular-nums">{format.number(errors[attribute])}</b>
              </li>
            ))}
          </ul>
        </>
      )}
    </Panel>
  );
}

/** What the server knows of the player, for the profile. */
function StandingPanel() {
  const t = useTranslations("club.cloud");
  const status = useCloudStatus();
  const { state, standing } = status;
  const lacking = t(standing || state === "unused" ? "standing.unranked" : "standing.unknown");
  const rank = standing?.rank;
  return (
    <Panel className="grid grid-cols-1 gap-x-12 gap-y-4 md:grid-cols-2">
      <div className="flex flex-col justify-between gap-3">
        <h2 className="font-extrabold text-2xl">{t("standing.title")}</h2>
        <Figures
          figures={[
            { label: t("standing.rating"), value: standing ? String(standing.rating) : lacking },
            { label: t("standing.rank"), value: rank ? t("standing.place", { rank }) : lacking },
          ]}
        />
        <ClubLink to={CLUB_PATHS.ratingBoard} icon={Trophy}>
          {t("standing.boards")}
        </ClubLink>
      </div>
      <div className="flex flex-col justify-between gap-3">
        <h2 className="font-extrabold text-2xl">{t("title")}</h2>
        <SaveNotice status={status} />
        <ClubLink to={CLUB_PATHS.cloud} icon={KeyRound}>
          {t("open")}
        </ClubLink>
      </div>
    </Panel>
  );
}

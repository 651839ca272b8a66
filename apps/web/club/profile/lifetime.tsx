import { ATTRIBUTES } from "@playpath/game-core/cards";
import { useFormatter, useTranslations } from "next-intl";
import { Figures } from "@/club/frame/figures";
import { Meter } from "@/club/frame/meter";
import { Panel } from "@/club/frame/page";
import { useClub } from "@/club/store";
import { useSetStrings } from "@/kits/cards/board/card-name";

export function Lifetime() {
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

import type { PlayerFigures } from "@playpath/game-core/cards";
import { useTranslations } from "next-intl";
import { clockText } from "@/kits/cards/match/play-time";

/** Sets over all claims. With no claim there is nothing to tell. */
export function accuracyText({ sets, wrongClaims }: PlayerFigures): string {
  const claims = sets + wrongClaims;
  return claims === 0 ? "–" : `${Math.round((100 * sets) / claims)}%`;
}

export function OwnFigures({
  figures,
  durationMs,
}: {
  figures: PlayerFigures;
  durationMs: number;
}) {
  const t = useTranslations("club.play.figure");
  const shown = [
    [t("sets"), figures.sets],
    [t("time"), clockText(durationMs)],
    [t("accuracy"), accuracyText(figures)],
    [t("bestStreak"), figures.bestStreak],
    [t("hints"), figures.hintsUsed],
  ] as const;
  return (
    <dl className="flex flex-wrap gap-2 text-center">
      {shown.map(([name, value]) => (
        <div key={name} className="grow basis-24 rounded-base bg-sunken px-2 py-3">
          <dt className="text-muted text-sm">{name}</dt>
          <dd className="font-extrabold text-2xl tabular-nums">{value}</dd>
        </div>
      ))}
    </dl>
  );
}

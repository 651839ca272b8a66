import type { PlayerFigures } from "@playpath/game-core/cards";
import { Star } from "lucide-react";
import { useTranslations } from "next-intl";

/** The other two stars count only once the goal is met. */
export function Stars({ stars, figures }: { stars: number; figures: PlayerFigures }) {
  const t = useTranslations("club.play.stars");
  const feats = [
    ["goal", stars > 0],
    ["noHints", stars > 0 && figures.hintsUsed === 0],
    ["noWrongClaims", stars > 0 && figures.wrongClaims === 0],
  ] as const;
  return (
    <ul aria-label={t("count", { stars })} className="grid grid-cols-3 gap-2 text-center">
      {feats.map(([feat, earned]) => (
        <li key={feat} className="grid content-start justify-items-center gap-1 text-sm">
          <Star
            role="img"
            aria-label={t(earned ? "earned" : "missed")}
            size={56}
            strokeWidth={1.25}
            className={earned ? "fill-starlight text-ochre" : "text-line-strong"}
          />
          {t(feat)}
        </li>
      ))}
    </ul>
  );
}

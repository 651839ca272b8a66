import clsx from "clsx";
import { Star } from "lucide-react";
import { useTranslations } from "next-intl";

const STARS_A_STAGE = 3;

export function Stars({ count }: { count: number }) {
  const t = useTranslations("club.campaign");
  return (
    <span role="img" aria-label={t("stars", { count, of: STARS_A_STAGE })} className="inline-flex">
      {[1, 2, 3].map((star) => (
        <Star
          key={star}
          size={20}
          className={clsx(star <= count ? "fill-starlight text-space-gold" : "opacity-45")}
        />
      ))}
    </span>
  );
}

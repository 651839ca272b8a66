import clsx from "clsx";
import { Crosshair, Hand } from "lucide-react";
import { useTranslations } from "next-intl";
import { PlayedPicture } from "../results/played-picture";
import type { Attempt } from "./timeline";

const SIZE = "size-16 sm:size-18";
const TAG = "flex items-center justify-center gap-0.5";

/** Words under a card say that it was the target or was chosen; its frame only repeats them. */
export function DealtCards({ attempt }: { attempt: Attempt }) {
  const t = useTranslations("trials");
  const cues = [
    { sha256: attempt.scene, caption: t("scene"), alt: t("scenePicture") },
    {
      sha256: attempt.reference,
      caption: t("reference"),
      alt: t("referencePicture", { concept: attempt.target }),
    },
    {
      sha256: attempt.symbol,
      caption: t("symbol"),
      alt: t("symbolPicture", { concept: attempt.target }),
    },
  ].filter((cue) => cue.sha256 !== null);
  return (
    <div className="flex flex-wrap gap-2 text-center text-xs">
      {cues.map(({ sha256, caption, alt }) => (
        <figure key={caption} className="me-1 border-e pe-3">
          <PlayedPicture sha256={sha256} alt={alt} className={clsx(SIZE, "border border-dashed")} />
          <figcaption className="mt-1 text-muted">{caption}</figcaption>
        </figure>
      ))}
      <ol className="flex gap-2">
        {attempt.cards.map(({ assetKey, picture, label, isTarget, chosen }) => (
          <li key={assetKey}>
            <PlayedPicture
              sha256={picture}
              alt={label}
              className={clsx(SIZE, "mb-1", chosen ? "border-3 border-ink" : "border p-0.5")}
            />
            {isTarget && (
              <span className={clsx(TAG, "font-semibold text-primary")}>
                <Crosshair size={12} />
                {t("target")}
              </span>
            )}
            {chosen && (
              <span className={clsx(TAG, "font-bold")}>
                <Hand size={12} />
                {t("chosen")}
              </span>
            )}
          </li>
        ))}
      </ol>
    </div>
  );
}

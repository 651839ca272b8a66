import clsx from "clsx";
import { useStrings } from "@/shared/speech/strings";

/** More than this would not fit across a phone, so each dot then stands for several trials. */
const MOST_DOTS = 15;

/** Counts trials answered. It never tells right from wrong. */
export function ProgressDots({ done, total }: { done: number; total: number }) {
  const t = useStrings();
  const count = Math.min(total, MOST_DOTS);
  const dots = Array.from({ length: count }, (_, index) => index + 1);
  return (
    <div
      role="progressbar"
      aria-label={t("game.progress")}
      aria-valuemin={0}
      aria-valuemax={total}
      aria-valuenow={done}
      aria-valuetext={t("game.progress.count", { done, total })}
      className="flex flex-wrap justify-center gap-1.5 sm:gap-2.5"
    >
      {dots.map((dot) => (
        <span
          key={dot}
          className={clsx(
            "size-3 rounded-full border-2 transition-colors duration-300 sm:size-3.5",
            dot * total <= done * count ? "border-primary bg-primary" : "border-line-strong",
          )}
        />
      ))}
    </div>
  );
}

import { useTranslations } from "next-intl";
import { PlaySessionLink } from "@/shared/charts/play-session-link";
import type { Teaching } from "./figures";
import { useSubject } from "./results-context";
import { levelSteps } from "./series";

const LATEST_LIVE = 4;

/** Where play resumes, and the level at the end of each play session so far. */
export function LevelTrail({ teaching }: { teaching: Teaching }) {
  const t = useTranslations("results.trail");
  const { when } = useSubject();
  const { level, topLevel, levelHistory, liveLevels, removed } = teaching;
  const levels = levelHistory.map((step) => step.level);
  const [first, last] = [levelHistory[0], levelHistory.at(-1)];
  if (topLevel === null) return null;
  const steps = levelSteps(levels, topLevel);
  return (
    <div className="rounded-base border p-4">
      <p className="font-semibold">
        {level === null ? t("none") : t(removed ? "reached" : "resumes", { level, topLevel })}
      </p>
      {first && last && (
        <div
          role="img"
          aria-label={t("picture", { levels: levels.join(", ") })}
          className="mt-3 grid grid-cols-[auto_1fr] gap-x-2 gap-y-1.5 text-muted text-xs"
        >
          <div className="-my-2 flex flex-col justify-between">
            <span>{topLevel}</span>
            <span>1</span>
          </div>
          <svg
            aria-hidden
            viewBox="0 0 100 100"
            preserveAspectRatio="none"
            className="h-12 w-full overflow-visible border-y"
          >
            <path d={`${steps}V100H0Z`} className="fill-primary-soft" />
            <path
              d={steps}
              vectorEffect="non-scaling-stroke"
              className="fill-none stroke-2 stroke-primary"
            />
          </svg>
          <div className="col-start-2 flex justify-between">
            <span>{when.day(first)}</span>
            {last !== first && <span>{when.day(last)}</span>}
          </div>
        </div>
      )}
      {liveLevels.slice(-LATEST_LIVE).map((change, index) => (
        <p key={index} className="mt-2 text-muted text-sm">
          {t("live", { from: change.from, to: change.to })} · <PlaySessionLink mark={change} />
        </p>
      ))}
    </div>
  );
}

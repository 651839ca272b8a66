import { PHASES } from "@playpath/game-core";
import clsx from "clsx";
import { useTranslations } from "next-intl";
import type { Goal } from "./goal";

export function PhaseSteps({ goal }: { goal: Goal }) {
  const t = useTranslations("goals");
  const reached = PHASES.indexOf(goal.phase);
  return (
    <ol aria-label={t("phases")} className="grid grid-cols-4 gap-1.5">
      {PHASES.map((phase, index) => (
        <li
          key={phase}
          aria-current={index === reached ? "step" : undefined}
          className={clsx(
            "min-w-0 whitespace-nowrap text-sm before:mb-1.5 before:block before:h-1.5 before:rounded-full max-sm:text-[0.7rem]",
            index <= reached ? "before:bg-primary" : "before:bg-sunken",
            index === reached ? "font-bold text-primary" : "text-muted",
          )}
        >
          {t(`phase.${phase}`)}
          {index === reached && goal.held && <span className="block font-normal">{t("held")}</span>}
        </li>
      ))}
    </ol>
  );
}

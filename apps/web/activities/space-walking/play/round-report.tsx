import type { Report } from "@playpath/game-core/space-walking";
import type { ReactNode } from "react";
import { Heading } from "@/shared/access/heading";
import { useAccessProfile } from "@/shared/access/profile";
import { BadgePicture } from "../art/badge-picture";
import { Count } from "../scene/numerals";
import { Sky } from "../scene/sky";
import { Stardust } from "../scene/stardust";
import { useSpoken, useWalkStrings } from "./strings";

interface RoundReportProps {
  report: Report;
  /** For the supporter: why the round did not bring a new level. */
  note: string | null;
  /** Baseline and maintenance are not celebrated. */
  neutral: boolean;
  children: ReactNode;
}

export function RoundReport({ report, note, neutral, children }: RoundReportProps) {
  const t = useWalkStrings();
  const { reinforcement, reducedMotion, highContrast } = useAccessProfile();
  const { points, badges, promotedTo } = report;
  const festive = reinforcement !== "plain" && !neutral && points > 0;
  const title = t(festive ? "space.report.title" : "end.completed.title");
  const score = t("space.round.points", { points });
  const promotion = promotedTo !== null && t("space.report.level", { level: promotedTo });
  useSpoken([title, score, promotion].filter(Boolean).join("\n"));

  return (
    <main className="mx-auto flex min-h-dvh max-w-5xl animate-fade-in flex-col items-center justify-center gap-5 p-4 text-center">
      <div className="relative w-full overflow-hidden rounded-picture bg-space-deep px-4 py-8 text-space-suit">
        {!highContrast && <Sky />}
        {festive && <Stardust reducedMotion={reducedMotion} />}
        <div className="relative flex flex-col items-center gap-3">
          <Heading className="font-bold text-3xl max-sm:enlarged:text-xl sm:text-4xl">
            {title}
          </Heading>
          <div role="img" aria-label={score}>
            <Count>{points}</Count>
            <p className="text-space-shade text-xl">{t("space.report.points")}</p>
          </div>
          {promotion && (
            <p className="rounded-picture bg-starlight px-6 py-2 font-bold text-night text-xl">
              {promotion}
            </p>
          )}
        </div>
      </div>
      {badges.length > 0 && (
        <ul aria-label={t("space.report.badges")} className="flex flex-wrap justify-center gap-4">
          {badges.map((badge) => (
            <li key={badge} className="flex w-[6.5em] flex-col items-center gap-1 sm:w-[8em]">
              <BadgePicture badge={badge} className="size-20 sm:size-24" />
              <span className="font-semibold leading-tight">{t(`space.badge.${badge}`)}</span>
            </li>
          ))}
        </ul>
      )}
      {note && <p className="text-balance text-muted">{note}</p>}
      {children}
    </main>
  );
}

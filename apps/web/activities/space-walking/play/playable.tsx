import { reportOn, type SpaceWalking, spaceWalking } from "@playpath/game-core/space-walking";
import { Count } from "@/kits/movement/art/counters";
import { Sky } from "@/kits/movement/art/sky";
import { useSpoken } from "@/kits/movement/parts/strings";
import { movementPlayable } from "@/kits/movement/play/playable";
import { Heading } from "@/shared/access/heading";
import { useAccessProfile } from "@/shared/access/profile";
import type { EndingProps } from "@/shared/play/playable";
import english from "../../../../../content/locales/en/space-walking.json";
import { BadgePicture } from "../art/badge-picture";
import { SpaceWalkingCover } from "../art/cover";
import { Stardust } from "../scene/stardust";
import { useWalkStrings, walkScene } from "./scene";

function RoundReport({ summary, header, home, reportFall, footer }: EndingProps<SpaceWalking>) {
  const t = useWalkStrings();
  const { reinforcement, reducedMotion } = useAccessProfile();
  const { points, badges, promotedTo, verdict } = reportOn(summary, header);
  // Baseline and maintenance are not celebrated.
  const festive = reinforcement !== "plain" && !summary.assessment && points > 0;
  const title = t(festive ? "space.report.title" : "end.completed.title");
  const score = t("space.round.points", { points });
  const promotion = promotedTo !== null && t("space.report.level", { level: promotedTo });
  useSpoken([title, score, promotion].filter(Boolean).join("\n"));

  /** For the supporter: why the round did not bring a new level. */
  function whyNot(): string | null {
    if (header.justTrying) return t("ready.just_trying.help");
    if (summary.inputs.includes("keys")) return t("space.keys.note");
    if (summary.inputs.includes("pad")) return t("space.pad.note");
    if (verdict === "unrated") return t("space.report.unrated");
    const { threshold, level = 0, ceiling = 0 } = summary.plan ?? {};
    if (!threshold || level >= ceiling || promotedTo !== null) return null;
    if (verdict === "met") return t("space.report.met");
    return t("space.report.target", { steps: threshold });
  }
  const note = whyNot();

  return (
    <main className="mx-auto flex min-h-dvh max-w-5xl animate-fade-in flex-col items-center justify-center gap-5 p-4 text-center">
      <div className="relative w-full overflow-hidden rounded-picture bg-space-deep px-4 py-8 text-space-suit">
        <Sky />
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
      <div className="flex flex-wrap justify-center gap-6">
        {home}
        {reportFall}
      </div>
      {footer}
    </main>
  );
}

export const playableSpaceWalking = movementPlayable({
  rules: spaceWalking,
  strings: english,
  art: <SpaceWalkingCover className="size-full" />,
  scene: walkScene,
  Report: RoundReport,
});

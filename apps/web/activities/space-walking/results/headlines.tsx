import type { Symptoms } from "@playpath/game-core/movement";
import type { TimedRounds } from "@playpath/game-core/space-walking";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useResultsLearner } from "@/shared/charts/learner-context";
import { Headline } from "@/shared/results/headline";
import { useWalkWording } from "../assign/use-wording";
import { type Round, usedKeys, type WalkResult } from "./figures";
import { useSidesWording } from "./times-panel";

/** The four answers that a clinician wants first. */
export function Headlines({ result }: { result: WalkResult }) {
  const t = useTranslations("walkResults.headline");
  const words = useWalkWording();
  const { settings, removed, points, own } = result;
  const { symptoms, latestPhase: phase, latestRated: rated } = own;
  const level = result.level ?? settings.startLevel;
  const round = points.at(-1);
  return (
    <dl className="grid @3xl:grid-cols-4 grid-cols-2 gap-3">
      <Tile name={t("level", { removed: `${removed}` })}>
        <Headline
          figure={t("levelOf", { level, ceiling: settings.ceiling })}
          note={words.levelAsks(level, settings.form)}
        />
      </Tile>
      <Tile name={t("latest")}>{round ? <LatestRound round={round} /> : t("noRound")}</Tile>
      <Tile name={t("sides")}>{phase ? <Sides phase={phase} /> : t("noRound")}</Tile>
      <Tile name={t("dizziness")}>
        <Dizziness latest={rated} symptoms={symptoms} />
      </Tile>
    </dl>
  );
}

const Tile = ({ name, children }: { name: string; children: ReactNode }) => (
  <div className="rounded-base bg-paper p-3">
    <dt className="font-semibold text-muted text-sm">{name}</dt>
    <dd>{children}</dd>
  </div>
);

function LatestRound({ round }: { round: Round }) {
  const t = useTranslations("walkResults.headline");
  const words = useWalkWording();
  const { when } = useResultsLearner();
  const { score: steps, condition } = round;
  const { threshold = null, finished } = round.round ?? {};
  const day = when.day(round);
  const note = t("latestNote", { day, level: condition.level, finished: `${finished}` });
  return (
    <Headline
      figure={t("steps", { count: steps })}
      unit={threshold === null ? undefined : t("needed", { threshold })}
      note={`${note} · ${words.inputs(condition.inputs)}`}
    />
  );
}

function Sides({ phase }: { phase: TimedRounds }) {
  const { condition } = phase;
  const stepTimes = phase.times.step;
  const t = useTranslations("walkResults.headline");
  const sides = useSidesWording();
  if (usedKeys(condition)) return <Headline figure={t("keys")} note={t("keysNote")} />;
  const timed = (side: string) => stepTimes.find((one) => one.direction === side)?.timed ?? 0;
  return (
    <Headline
      figure={sides(stepTimes, condition)}
      note={t("sidesNote", { left: timed("left"), right: timed("right") })}
    />
  );
}

function Dizziness({
  latest,
  symptoms,
}: {
  latest: Symptoms | null;
  symptoms: readonly Symptoms[];
}) {
  const t = useTranslations("walkResults.headline");
  const { when } = useResultsLearner();
  const concerns = symptoms.filter(({ concern }) => concern !== null).length;
  return (
    <>
      {latest ? (
        <Headline
          figure={t("ratings", {
            before: `${latest.ratingBefore ?? "none"}`,
            after: `${latest.ratingAfter ?? "none"}`,
          })}
          note={`${when.day(latest)} · ${t("limit", { limit: latest.symptomLimit })}`}
        />
      ) : (
        t("noRating")
      )}{" "}
      {concerns > 0 && (
        <span className="block font-semibold text-danger text-xs">
          {t("concerns", { count: concerns })}
        </span>
      )}
    </>
  );
}

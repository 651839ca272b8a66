import { isolate, SHORTEST_RATED_MS } from "@playpath/game-core";
import type { Promotion } from "@playpath/game-core/space-walking";
import { Badge } from "@playpath/ui";
import { Footprints, SlidersHorizontal, TrendingUp } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { drawnIn, type Trace } from "@/shared/charts/chart";
import { ChartPanel } from "@/shared/charts/chart-panel";
import { type Column, figuresIn } from "@/shared/charts/figure-table";
import { useResultsLearner } from "@/shared/charts/learner-context";
import { colourOf, TARGET } from "@/shared/charts/marks";
import { Caveats, ConcernBadge } from "@/shared/charts/play-marks";
import { Segmented } from "@/shared/charts/segmented";
import type { LevelChange } from "@/shared/results/level-changes";
import { NoResults } from "@/shared/results/results";
import { FigureList } from "@/shared/staff-pages/facts";
import { RecordLink } from "@/shared/staff-pages/record-link";
import { useRoundFacets, useWalkWording } from "../wording";
import {
  goalOf,
  heightOf,
  MEASURES,
  type Measure,
  type Point,
  type Round,
  usedKeys,
  verdictOf,
  type WalkResult,
} from "./figures";

const MARKS = {
  finished: { shape: "disc", colour: colourOf("independent") },
  stopped: { shape: "triangle", colour: colourOf("prompted") },
  keys: { shape: "square", colour: colourOf("phase") },
  stoppedKeys: { shape: "cross", colour: colourOf("phase") },
} as const;

type Kind = keyof typeof MARKS;

function kindOf({ round, condition }: Round): Kind {
  if (usedKeys(condition)) return round?.finished ? "keys" : "stoppedKeys";
  return round?.finished ? "finished" : "stopped";
}

export function StepsPanel({ result: { points, levelChanges } }: { result: WalkResult }) {
  const t = useTranslations("walkResults");
  const facetsOf = useRoundFacets();
  const columns = useRoundColumns();
  const [measure, setMeasure] = useState<Measure>("steps");
  if (points.length === 0) {
    return <NoResults icon={Footprints} title={t("empty.title")} body={t("empty.body")} />;
  }

  const only = (kind: Kind) => (point: Point) =>
    kindOf(point) === kind ? heightOf(point, measure) : null;
  const traces: Trace<Point>[] = [
    ...(Object.keys(MARKS) as Kind[]).map((kind) => ({
      ...MARKS[kind],
      label: t(`kind.${kind}`),
      heightOf: only(kind),
    })),
    // A round that was cut short is no part of the trend, so the line passes it by.
    { colour: MARKS.finished.colour, line: true, bridges: true, heightOf: only("finished") },
    { colour: MARKS.keys.colour, line: true, bridges: true, heightOf: only("keys") },
    {
      ...TARGET,
      label: t(`chart.goal.${measure}`),
      heightOf: (point) => goalOf(point, measure),
      isReference: true,
    },
  ];
  const changeAt = (first: Point) =>
    first.changes
      // Movement size comes and goes with the camera, which is then the change worth naming.
      .filter((change) => change !== "reach" || !first.changes.includes("inputs"))
      .map((change) =>
        change === "directions" || change === "reach"
          ? t(`chart.changed.${change}`)
          : facetsOf(first)[change],
      )
      .join(" · ");
  const promotion: Column<Round> = {
    label: t("round.promotion"),
    isText: true,
    className: "min-w-56 whitespace-normal text-muted",
    cell: (round) => t(`verdict.${verdictOf(round)}`),
  };
  const isUnrated = (point: Point) => heightOf(point, measure) === null;

  return (
    <div className="space-y-4">
      <ChartPanel<Point>
        {...{ points, facetsOf, changeAt }}
        summary={t("chart.summary", { measure, count: points.length })}
        axis={{
          label: t(`chart.${measure}`),
          unit: measure === "steps" ? { count: "steps" } : "rate",
        }}
        traces={drawnIn(points, traces)}
        notes={[
          points.some(isUnrated) && t("chart.unrated", { seconds: SHORTEST_RATED_MS / 1000 }),
        ]}
        figures={(round) => <RoundFigures round={round} />}
        caveats={(round) => (
          <Caveats of={round}>
            <ConcernBadge concern={round.totals.concern} />
            {!round.round?.finished && <Badge tone="attention">{t("kind.stopped")}</Badge>}
          </Caveats>
        )}
        openLabel={t("round.open")}
        table={{ label: t("round.table"), columns: [...columns, promotion] }}
        chartControls={
          <Segmented
            label={t("measure.label")}
            options={MEASURES.map((value) => ({ value, label: t(`measure.${value}`) }))}
            value={measure}
            onChange={setMeasure}
          />
        }
      />
      <LevelChanges changes={levelChanges} />
    </div>
  );
}

function useRoundColumns(): Column<Round>[] {
  const t = useTranslations("walkResults.round");
  const words = useWalkWording();
  return [
    { label: t("steps"), cell: ({ score }) => score },
    { label: t("threshold"), cell: ({ round }) => round?.threshold ?? t("none") },
    {
      label: t("rate"),
      cell(round) {
        const rate = heightOf(round, "stepsPerMinute");
        return rate === null ? t("tooShort") : words.rate(rate);
      },
    },
    { label: t("clock"), cell: ({ activeMs }) => words.clock(activeMs) },
  ];
}

export function RoundFigures({ round }: { round: Round }) {
  const t = useTranslations("walkResults");
  const words = useWalkWording();
  const figures = figuresIn(useRoundColumns(), round);
  return (
    <div className="space-y-2">
      <FigureList rows={[...figures, [t("round.input"), words.inputs(round.condition.inputs)]]} />
      <p className="text-sm">{t(`verdict.${verdictOf(round)}`)}</p>
    </div>
  );
}

function LevelChanges({ changes }: { changes: readonly LevelChange[] }) {
  const t = useTranslations("walkResults.levels");
  return (
    <div className="space-y-1 border-t pt-3 text-sm">
      <h3 className="font-bold">{t("title")}</h3>
      {changes.length === 0 ? (
        <p className="text-muted">{t("none")}</p>
      ) : (
        <ul className="space-y-1">
          {changes.toReversed().map((change, index) => (
            <ChangeRow key={index} change={change} />
          ))}
        </ul>
      )}
    </div>
  );
}

function ChangeRow({ change }: { change: LevelChange }) {
  const t = useTranslations("walkResults.levels");
  const { when, pathTo } = useResultsLearner();
  const { from, to, at, play } = change;
  const promotion = change.cause === "promotion" && (change as LevelChange & Promotion);
  const Icon = promotion ? TrendingUp : SlidersHorizontal;
  return (
    <li className="flex gap-2">
      <Icon size={16} className="mt-0.5 shrink-0 text-primary" />
      <p className="wrap-anywhere">
        <strong>
          {from === null || from === to ? t("set", { to }) : t("change", { from, to })}
        </strong>
        {" · "}
        {when.date(play ?? at)}
        {" · "}
        {play ? (
          <RecordLink href={pathTo(play)} className="text-primary underline underline-offset-2">
            {promotion
              ? t("promotion", {
                  steps: promotion.steps,
                  threshold: promotion.threshold ?? "–",
                  rounds: promotion.promotionRounds,
                })
              : t("live")}
          </RecordLink>
        ) : (
          <>
            {t("clinician", { by: isolate(change.by ?? t("someone")) })}{" "}
            {change.reason && t("reason", { reason: isolate(change.reason) })}
          </>
        )}
      </p>
    </li>
  );
}

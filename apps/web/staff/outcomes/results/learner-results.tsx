import { groupBy, withChanges } from "@playpath/game-core";
import { measureOf } from "@playpath/game-core/schemas";
import { useQuery } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { ACTIVITIES } from "@/activities/registry";
import { useTRPC } from "@/shared/api/trpc";
import { drawnIn } from "@/shared/charts/chart";
import { ChartPanel } from "@/shared/charts/chart-panel";
import { figuresIn } from "@/shared/charts/figure-table";
import { ResultsLearner } from "@/shared/charts/learner-context";
import { CHANCE, INDEPENDENT } from "@/shared/charts/marks";
import { Caveats } from "@/shared/charts/play-marks";
import { Segmented } from "@/shared/charts/segmented";
import { FEW_TRIALS, hasFewTrials, wholePlayOf } from "@/shared/outcomes/whole-play";
import { capitalised } from "@/shared/outcomes/wording";
import { LevelsAndAdherence } from "@/shared/results/level-changes";
import {
  type ActivityResults,
  type AssignmentResults,
  Headline,
  NoResults,
  type ResultPoint,
  ResultsCard,
} from "@/shared/results/results";
import { FigureList } from "@/shared/staff-pages/facts";
import { Loaded } from "@/shared/staff-pages/load-states";
import { useRefreshDuringPlay } from "@/shared/staff-pages/playing-now";
import { usePointWords } from "./point-words";

/** Each activity's results, once it has any play. */
export function LearnerResults({ learnerId, timeZone }: { learnerId: string; timeZone: string }) {
  const query = useQuery(useTRPC().results.list.queryOptions({ learnerId }));
  useRefreshDuringPlay(query.refetch, learnerId);
  return (
    <ResultsLearner value={{ learnerId, timeZone }}>
      <Loaded query={query}>
        {(all) =>
          (all as readonly ActivityResults[]).map((results) => {
            const { Results = UsualResults } = ACTIVITIES[results.activity];
            return <Results key={results.activity} results={results} />;
          })
        }
      </Loaded>
    </ResultsLearner>
  );
}

/** For an activity without results of its own: its measures, its levels and its adherence. */
export function UsualResults({ results }: { results: ActivityResults }) {
  const t = useTranslations("results");
  const words = usePointWords(results);
  const { activity, assignments } = results;
  const title = useTranslations()(`${activity}.name`);

  function headline({ points }: AssignmentResults) {
    const measure = points.at(-1)?.measure;
    const latest = wholePlayOf(points.filter((one) => one.measure === measure)).at(-1);
    if (!measure || !latest) return null;
    const chance = latest.chance === null ? "none" : words.percent(latest.chance);
    const levels = capitalised(words.levels(activity, latest));
    return (
      <Headline
        figure={words.figure(measure, latest)}
        note={t("headline.levels", { levels, chance })}
        isShort={measureOf({ measure }).unit === "share" && hasFewTrials(latest)}
      />
    );
  }

  const levelOf = (level: number) => words.levels(activity, { level });
  return (
    <ResultsCard
      results={results}
      words={{ title, description: t("description"), tabs: t("assignments", { activity: title }) }}
      first={assignments.find(({ played }) => played)}
      useDescription={ACTIVITIES[activity].useDescription}
      headline={headline}
    >
      {(shown) => (
        <div className="@container space-y-4">
          <Measures results={results} points={shown.points} />
          <LevelsAndAdherence
            of={shown}
            title={t("changes.title")}
            lead={
              shown.level === null
                ? t("trail.none")
                : t(shown.removed ? "changes.reached" : "changes.resumes", {
                    level: levelOf(shown.level),
                  })
            }
            nameOf={({ from, to }) =>
              from === null
                ? t("changes.set", { to: levelOf(to) })
                : t("changes.move", { from: capitalised(levelOf(from)), to })
            }
            reasonFor={(cause) => t(cause === "live" ? "changes.live" : "changes.play")}
          />
        </div>
      )}
    </ResultsCard>
  );
}

/** One measure at a time, opening on the one that was played last. */
function Measures(props: { results: ActivityResults; points: readonly ResultPoint[] }) {
  const t = useTranslations("results");
  const words = usePointWords(props.results);
  const [chosen, setChosen] = useState<string>();
  const measures = groupBy(props.points, ({ measure }) => measure);
  const seriesOf = (measure?: string) => measures.find(({ key }) => key === measure);
  const series = seriesOf(chosen) ?? seriesOf(props.points.at(-1)?.measure);
  if (!series) return <NoResults />;

  const { key: measure } = series;
  const points = withChanges(series.items);
  const declared = measureOf({ measure });
  const name = words.term(measure, "name");
  const isSmall = (point: ResultPoint) => declared.unit === "share" && hasFewTrials(point);
  const columns = words.columnsFor(measure, points);
  return (
    <ChartPanel<ResultPoint>
      points={points}
      about={measure}
      summary={t("chart.ofMeasure", { measure: name, count: points.length })}
      axis={{ ...declared, label: words.term(measure, "axis") }}
      traces={drawnIn<ResultPoint>(points, [
        { ...INDEPENDENT, label: name, heightOf: (one) => (one.base ? one.value : null), isSmall },
        { ...CHANCE, label: t("chance"), heightOf: ({ chance }) => chance, isReference: true },
      ])}
      notes={[points.some(isSmall) && t("chart.smallMarks", { count: FEW_TRIALS })]}
      facetsOf={words.facetsOf}
      figures={(point) => <FigureList rows={figuresIn(columns, point)} />}
      caveats={(point) => <Caveats of={point} />}
      openLabel={t("point.open")}
      table={{ label: t("table.figures"), columns }}
      controls={
        measures.length > 1 && (
          <Segmented
            label={t("measure")}
            options={measures.map(({ key }) => ({ value: key, label: words.term(key, "name") }))}
            value={measure}
            onChange={setChosen}
          />
        )
      }
    />
  );
}

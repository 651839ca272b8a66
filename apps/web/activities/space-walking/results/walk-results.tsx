import type { TimedRounds } from "@playpath/game-core/space-walking";
import { Card, Tabs } from "@playpath/ui";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { SymptomsPanel, TrackingPanel } from "@/kits/movement/staff/results";
import { Adherence } from "@/shared/charts/adherence";
import { useResultsLearner } from "@/shared/charts/learner-context";
import { PilotBadge } from "@/shared/charts/play-marks";
import {
  type ActivityResults,
  AssignmentPeriods,
  AssignmentTab,
  Headline,
} from "@/shared/results/results";
import { useWalkDescription, useWalkWording } from "../wording";
import { type Round, usedKeys, type WalkResult } from "./figures";
import { StepsPanel } from "./steps-panel";
import { TimesPanel, useSidesWording } from "./times-panel";

export function WalkResults({ results }: { results: ActivityResults<WalkResult> }) {
  const t = useTranslations();
  const played = results.assignments
    .filter(({ points, own }) => points.length + own.symptoms.length > 0)
    .toSorted((a, b) => Number(a.removed) - Number(b.removed));
  const [first] = played;
  if (!first) return null;
  const pilot = played.some(({ points, own }) =>
    [...points, ...own.symptoms].some((play) => play.pilot),
  );
  const figuresOf = (latest: WalkResult) => (
    <div className="@container space-y-3">
      <Headlines result={latest} />
      <AssignmentPeriods results={results} latest={latest}>
        {(shown) => <Panels result={shown} />}
      </AssignmentPeriods>
    </div>
  );
  return (
    <Card title={t("walk.title")} actions={pilot && <PilotBadge />}>
      {played.length === 1 && !first.removed ? (
        figuresOf(first)
      ) : (
        <Tabs
          label={t("walkResults.assignments")}
          tabs={played.map((result) => ({
            id: result.assignmentId,
            label: <Tab result={result} />,
            content: figuresOf(result),
          }))}
        />
      )}
    </Card>
  );
}

function Tab({ result: { settings, removed, level } }: { result: WalkResult }) {
  const t = useTranslations("walk");
  const { subject, facts } = useWalkDescription(settings);
  return (
    <AssignmentTab title={subject} subject={facts.join(" · ")} removed={removed}>
      {t("level", { level: level ?? settings.startLevel })}
    </AssignmentTab>
  );
}

function Panels({ result }: { result: WalkResult }) {
  const t = useTranslations("walkResults");
  const { points, adherence, own } = result;
  const { phases, symptoms } = own;
  const panels = [
    ["steps", <StepsPanel key="steps" result={result} />],
    ["step", <TimesPanel key="step" kind="step" phases={phases} />],
    ["head_turn", <TimesPanel key="turn" kind="head_turn" phases={phases} />],
    ["tracking", <TrackingPanel key="tracking" rounds={points} />],
    ["symptoms", <SymptomsPanel key="symptoms" symptoms={symptoms} />],
    ["adherence", <Adherence key="adherence" adherence={adherence} note={t("keysLeftOut")} />],
  ] as const;
  return (
    <>
      <Tabs
        label={t("sections")}
        tabs={panels.map(([id, content]) => ({ id, label: t(`tabs.${id}`), content }))}
      />
      {phases.some(({ condition }) => condition.inputs.includes("camera")) && (
        <p className="text-muted text-sm">{t("inferred")}</p>
      )}
    </>
  );
}

/** The four answers that a clinician wants first. */
function Headlines({ result }: { result: WalkResult }) {
  const t = useTranslations("walkResults.headline");
  const words = useWalkWording();
  const { settings, removed, points, own } = result;
  const phase = own.latestPhase;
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
      <Tile name={t("sides")}>{phase ? <Sides {...phase} /> : t("noRound")}</Tile>
      <Tile name={t("dizziness")}>
        <Dizziness {...own} />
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

function Sides({ condition, times: { step: stepTimes } }: TimedRounds) {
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

function Dizziness({ latestRated: latest, symptoms }: WalkResult["own"]) {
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

"use client";

import { Card, Tabs } from "@playpath/ui";
import { useQuery } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { useTRPC, useTRPCClient } from "@/shared/api/trpc";
import { Adherence } from "@/shared/charts/adherence";
import { AssignmentTab } from "@/shared/charts/headline";
import { ResultsLearner, useResultsLearner } from "@/shared/charts/learner-context";
import { Periods } from "@/shared/charts/periods";
import { PilotBadge } from "@/shared/charts/play-marks";
import { Loaded } from "@/shared/staff-pages/loaded";
import { useRefreshDuringPlay } from "@/shared/staff-pages/playing-now";
import { useWalkDescription } from "../assign/description";
import { pointsOf, type WalkResult } from "./figures";
import { Headlines } from "./headlines";
import { StepsPanel } from "./steps-panel";
import { SymptomsPanel } from "./symptoms-panel";
import { TimesPanel } from "./times-panel";
import { TrackingPanel } from "./tracking-panel";

/** Renders nothing until there is play. */
export function WalkResults({ learnerId, timeZone }: { learnerId: string; timeZone: string }) {
  const query = useQuery(useTRPC().spaceWalking.results.queryOptions({ learnerId }));
  useRefreshDuringPlay(query.refetch, learnerId);
  // Most learners have none, and a placeholder would make their page jump.
  if (query.isPending) return null;
  return (
    <ResultsLearner value={{ learnerId, timeZone }}>
      <Loaded query={query}>{(results) => <Assignments results={results} />}</Loaded>
    </ResultsLearner>
  );
}

function Assignments({ results }: { results: readonly WalkResult[] }) {
  const t = useTranslations();
  const played = results
    .filter(({ phases, symptoms }) => phases.length + symptoms.length > 0)
    .toSorted((a, b) => Number(a.removed) - Number(b.removed));
  const [first] = played;
  if (!first) return null;
  const pilot = played.some(({ phases, symptoms }) =>
    [...pointsOf(phases), ...symptoms].some((play) => play.pilot),
  );
  return (
    <Card title={t("walk.title")} actions={pilot && <PilotBadge />}>
      {played.length === 1 && !first.removed ? (
        <Figures result={first} />
      ) : (
        <Tabs
          label={t("walkResults.assignments")}
          tabs={played.map((result) => ({
            id: result.assignmentId,
            label: <Tab result={result} />,
            content: <Figures result={result} />,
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
      {t("level", { level })}
    </AssignmentTab>
  );
}

function Figures({ result }: { result: WalkResult }) {
  const api = useTRPCClient();
  const { learnerId } = useResultsLearner();
  async function fetchEarlier(back: number) {
    const results = await api.spaceWalking.results.query({ learnerId, back });
    return results.find(({ assignmentId }) => assignmentId === result.assignmentId);
  }
  return (
    <div className="@container space-y-3">
      <Headlines result={result} />
      <Periods latest={result} fetchEarlier={fetchEarlier}>
        {(shown) => <Panels result={shown} />}
      </Periods>
    </div>
  );
}

function Panels({ result }: { result: WalkResult }) {
  const t = useTranslations("walkResults");
  const { phases, symptoms, adherence } = result;
  const panels = [
    ["steps", <StepsPanel key="steps" result={result} />],
    ["step", <TimesPanel key="step" kind="step" phases={phases} />],
    ["head_turn", <TimesPanel key="turn" kind="head_turn" phases={phases} />],
    ["tracking", <TrackingPanel key="tracking" rounds={pointsOf(phases)} />],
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

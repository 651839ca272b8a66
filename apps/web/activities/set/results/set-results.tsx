"use client";

import { Card, Tabs } from "@playpath/ui";
import { useQuery } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { useTRPC, useTRPCClient } from "@/shared/api/trpc";
import { AssignmentTab, Headline } from "@/shared/charts/headline";
import { ResultsLearner, useResultsLearner } from "@/shared/charts/learner-context";
import { Periods } from "@/shared/charts/periods";
import { FEW_TRIALS, levelRange, wholePlayOf } from "@/shared/charts/whole-play";
import { Loaded } from "@/shared/staff-pages/loaded";
import { useRefreshDuringPlay } from "@/shared/staff-pages/playing-now";
import { useSetDescription } from "../assign/description";
import { AssignmentPanel } from "./assignment-panel";
import type { Results } from "./figures";
import { useWording } from "./use-wording";

/** Renders nothing until there is play. */
export function SetResults({ learnerId, timeZone }: { learnerId: string; timeZone: string }) {
  const query = useQuery(useTRPC().set.results.queryOptions({ learnerId }));
  useRefreshDuringPlay(query.refetch, learnerId);
  // Most learners have no SET, and must not be shown a placeholder for it.
  if (query.isPending) return null;
  return (
    <Loaded query={query}>
      {(assignments) => (
        <ResultsLearner value={{ learnerId, timeZone }}>
          <Panels assignments={assignments} />
        </ResultsLearner>
      )}
    </Loaded>
  );
}

function Panels({ assignments }: { assignments: readonly Results[] }) {
  const t = useTranslations("setResults");
  const api = useTRPCClient();
  const { learnerId } = useResultsLearner();
  const first = assignments.find(({ played }) => played);
  if (!first) return null;
  const tabs = assignments.map((results) => ({
    id: results.assignmentId,
    label: <Tab results={results} />,
    content: (
      <Periods
        latest={results}
        fetchEarlier={async (back) =>
          (await api.set.results.query({ learnerId, back })).find(
            ({ assignmentId }) => assignmentId === results.assignmentId,
          )
        }
      >
        {(shown) => <AssignmentPanel results={shown} />}
      </Periods>
    ),
  }));
  return (
    <Card
      title={t("title")}
      actions={<p className="pt-1 text-muted text-sm max-sm:hidden">{t("description")}</p>}
    >
      <Tabs label={t("assignments")} tabs={tabs} defaultSelectedKey={first.assignmentId} />
    </Card>
  );
}

function Tab({ results: { settings, removed, points } }: { results: Results }) {
  const t = useTranslations("setResults");
  const general = useTranslations("results.headline");
  const words = useWording();
  const { title, subject } = useSetDescription(settings);
  const latest = wholePlayOf(points.map((one) => ({ ...one, level: one.condition.rung }))).at(-1);
  return (
    <AssignmentTab {...{ title, subject, removed }}>
      {latest && (
        <Headline
          figure={words.outOf(latest.independent, latest.firstAttempts)}
          unit={general("independent")}
          note={t("headline", { ...levelRange(latest), chance: words.percent(latest.chance) })}
          isShort={latest.firstAttempts < FEW_TRIALS}
        />
      )}
    </AssignmentTab>
  );
}

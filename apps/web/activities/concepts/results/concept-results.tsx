"use client";

import { Card, Tabs } from "@playpath/ui";
import { useQuery } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { useTRPC, useTRPCClient } from "@/shared/api/trpc";
import { ResultsLearner, useResultsLearner } from "@/shared/charts/learner-context";
import { Periods } from "@/shared/charts/periods";
import { Loaded } from "@/shared/staff-pages/loaded";
import { useRefreshDuringPlay } from "@/shared/staff-pages/playing-now";
import { CommunicationPanel } from "./communication-panel";
import type { Results } from "./figures";
import { AccuracyHeadline, CommunicationHeadline, GameTab } from "./headline";
import { LearningNodes } from "./learning-nodes";
import { ProbesCard } from "./probes-card";
import { ResultsConcepts } from "./results-context";
import { latestPlay } from "./series";
import { TeachingPanel } from "./teaching-panel";

/** Renders nothing until there is play. */
export function ConceptResults({ learnerId, timeZone }: { learnerId: string; timeZone: string }) {
  const query = useQuery(useTRPC().concepts.results.queryOptions({ learnerId }));
  useRefreshDuringPlay(query.refetch, learnerId);
  return (
    <Loaded query={query}>
      {(results) => (
        <ResultsLearner value={{ learnerId, timeZone }}>
          <ResultsConcepts value={results.concepts}>
            <Panels {...results} />
          </ResultsConcepts>
        </ResultsLearner>
      )}
    </Loaded>
  );
}

function Panels({ teaching, use, probes, probePeriods, concepts }: Results) {
  const t = useTranslations("results");
  const api = useTRPCClient();
  const { learnerId } = useResultsLearner();
  const fetchEarlier = (back: number) => api.concepts.results.query({ learnerId, back });
  const sameAs = (game: { assignmentId: string }) => (one: typeof game) =>
    one.assignmentId === game.assignmentId;
  const games = [
    ...teaching.map((game) => {
      const latest = latestPlay(game);
      const headline = latest.length > 0 && <AccuracyHeadline points={latest} />;
      const content = (
        <Periods
          latest={game}
          fetchEarlier={async (back) => (await fetchEarlier(back)).teaching.find(sameAs(game))}
        >
          {(shown) => <TeachingPanel teaching={shown} />}
        </Periods>
      );
      return { ...game, headline, content };
    }),
    ...use.map((game) => {
      const latest = game.points.at(-1);
      const headline = latest && <CommunicationHeadline point={latest} />;
      const content = (
        <Periods
          latest={game}
          fetchEarlier={async (back) => (await fetchEarlier(back)).use.find(sameAs(game))}
        >
          {({ points }) => <CommunicationPanel points={points} />}
        </Periods>
      );
      return { ...game, headline, content };
    }),
  ];
  const played = games.find((game) => game.headline);
  if (!played && probes.length === 0) return null;

  const tabs = games.map(({ assignmentId, settings, removed, headline, content }) => ({
    id: assignmentId,
    label: (
      <GameTab settings={settings} removed={removed}>
        {headline || undefined}
      </GameTab>
    ),
    content,
  }));
  return (
    <div className="space-y-6">
      {played && (
        <Card
          title={t("title")}
          actions={<p className="pt-1 text-muted text-sm max-sm:hidden">{t("description")}</p>}
        >
          <Tabs label={t("games")} tabs={tabs} defaultSelectedKey={played.assignmentId} />
          <LearningNodes concepts={concepts} />
        </Card>
      )}
      <ProbesCard {...{ probes, probePeriods, concepts, fetchEarlier }} />
    </div>
  );
}

"use client";

import { Card } from "@playpath/ui";
import { useQuery } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { useTRPC } from "@/shared/api/trpc";
import { Loaded } from "@/shared/staff-pages/loaded";
import { useRefreshDuringPlay } from "@/shared/staff-pages/playing-now";
import { anyMade, DirectionTimes } from "../results/direction-times";
import { timesOf } from "../results/figures";
import { TimesMeaning } from "../results/times-panel";
import { Movements } from "./movements";
import { RoundCard } from "./round-card";
import type { Sitting } from "./sitting";

export function WalkPlaySession(props: { learnerId: string; playSessionId: string }) {
  const { learnerId, playSessionId } = props;
  const query = useQuery(useTRPC().spaceWalking.playSession.queryOptions({ playSessionId }));
  useRefreshDuringPlay(query.refetch, learnerId);
  return (
    <Loaded query={query}>
      {(sitting) => (
        <>
          <RoundCard sitting={sitting} />
          {sitting.moves.length > 0 && (
            <>
              <ByDirection sitting={sitting} />
              <Movements moves={sitting.moves} />
            </>
          )}
        </>
      )}
    </Loaded>
  );
}

function ByDirection({ sitting }: { sitting: Sitting }) {
  const { condition } = sitting;
  const t = useTranslations("walkResults");
  const kinds = [
    { title: t("times.step.title"), times: timesOf(sitting, "step") },
    { title: t("times.head_turn.title"), times: timesOf(sitting, "head_turn") },
  ].filter(({ times }) => anyMade(times));
  return (
    <Card title={t("tabs.step")}>
      <div className="mb-3 grid gap-6 lg:grid-cols-2">
        {kinds.map(({ title, times }) => (
          <div key={title} className="min-w-0">
            <h3 className="mb-2 font-bold">{title}</h3>
            <DirectionTimes label={title} times={times} condition={condition} />
          </div>
        ))}
      </div>
      <TimesMeaning conditions={[condition]} />
    </Card>
  );
}

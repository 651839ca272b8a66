"use client";

import { ADAPTATION, type RungChange } from "@playpath/game-core/set";
import { Card, EmptyState } from "@playpath/ui";
import { useQuery } from "@tanstack/react-query";
import { Shapes, TrendingDown, TrendingUp } from "lucide-react";
import { useTranslations } from "next-intl";
import { type Outputs, useTRPC } from "@/shared/api/trpc";
import { Loaded } from "@/shared/staff-pages/loaded";
import { useRefreshDuringPlay } from "@/shared/staff-pages/playing-now";
import { AttributeErrors } from "../results/attribute-errors";
import type { Figures } from "../results/figures";
import { PointFigures } from "../results/point-figures";
import { useWording } from "../results/use-wording";
import { ClaimRow } from "./claim-row";

export function SetPlaySession(props: { learnerId: string; playSessionId: string }) {
  const { learnerId, playSessionId } = props;
  const query = useQuery(useTRPC().set.playSession.queryOptions({ playSessionId }));
  useRefreshDuringPlay(query.refetch, learnerId);
  return (
    <Loaded query={query}>
      {({ points, entries }) => (
        <>
          {points
            .filter(({ firstAttempts, setsFound }) => firstAttempts + setsFound > 0)
            .map((point) => (
              <ConditionFigures key={JSON.stringify(point.condition)} of={point} />
            ))}
          <Claims entries={entries} />
        </>
      )}
    </Loaded>
  );
}

function ConditionFigures({ of }: { of: Figures }) {
  const t = useTranslations("setResults.errors");
  return (
    <Card title={useWording().condition(of)}>
      <div className="grid gap-x-12 gap-y-4 md:grid-cols-[18rem_1fr]">
        <PointFigures of={of} />
        <div className="space-y-2">
          <h3 className="font-semibold text-sm">{t("title")}</h3>
          <AttributeErrors tally={of} rung={of.condition.rung} />
        </div>
      </div>
    </Card>
  );
}

function Claims({ entries }: Pick<Outputs["set"]["playSession"], "entries">) {
  const t = useTranslations("setClaims");
  if (entries.length === 0) {
    return (
      <Card>
        <EmptyState icon={Shapes} title={t("empty.title")}>
          {t("empty.body")}
        </EmptyState>
      </Card>
    );
  }
  return (
    <Card flush title={t("title")} description={t("lead")}>
      <ol className="@container">
        {entries.map((entry) =>
          entry.kind === "rung_change" ? (
            <RungRow key={entry.seq} {...entry.payload} />
          ) : (
            <ClaimRow key={entry.seq} claim={entry} />
          ),
        )}
      </ol>
    </Card>
  );
}

function RungRow({ from, to, reason }: RungChange) {
  const t = useTranslations("setResults.changes");
  const Icon = to > from ? TrendingUp : TrendingDown;
  return (
    <li className="flex items-center gap-2 border-t bg-info-soft px-4 py-2 text-info text-sm sm:px-6">
      <Icon size={18} className="shrink-0" />
      <p>
        <strong>{t("move", { from, to })}</strong> ·{" "}
        {t(reason === "clinician" ? "panel" : reason, ADAPTATION)}
      </p>
    </li>
  );
}

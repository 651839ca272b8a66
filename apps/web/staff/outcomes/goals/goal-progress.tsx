import { Badge, Cell, HeaderCell, Table } from "@playpath/ui";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { ChartOrTable } from "@/shared/charts/chart-or-table";
import { PlaySessionLink } from "@/shared/charts/play-session-link";
import { PointCard } from "@/shared/charts/point-card";
import { levelRange } from "@/shared/charts/whole-play";
import type { Goal } from "./goal";
import { GoalChart, GoalKey } from "./goal-chart";
import { useGoalWording } from "./use-goal-wording";

export function GoalProgress({ goal }: { goal: Goal }) {
  const t = useTranslations("goals");
  const words = useGoalWording();
  const { points } = goal;
  const [chosen, onSelect] = useState<number | null>(null);
  const selected = Math.min(chosen ?? points.length, points.length - 1);
  return (
    <ChartOrTable
      controls={<p className="self-center font-semibold">{words.standing(goal)}</p>}
      chart={<GoalChart {...{ goal, selected, onSelect }} />}
      legend={<GoalKey goal={goal} />}
      aside={
        <PointCard
          {...{ points, selected, onSelect }}
          openLabel={t("point.open")}
          figures={(point) => (
            <>
              <p className="font-semibold">{words.whole(goal, point)}</p>
              <p className="text-sm">{words.workings(goal, point)}</p>
              <p className="text-muted text-sm">
                {t("point.about", {
                  phase: words.dealt(point),
                  levels: words.levels(goal.activity, point),
                  count: point.playSessionIds.length,
                  supervised: String(point.supervised),
                })}
              </p>
              <p className="mt-1 text-sm">{words.verdict(goal, point)}</p>
            </>
          )}
          caveats={({ pilot }) => pilot && <Badge tone="attention">{t("pilot")}</Badge>}
        />
      }
      table={<PointsTable goal={goal} />}
    />
  );
}

function PointsTable({ goal }: { goal: Goal }) {
  const t = useTranslations("goals");
  const words = useGoalWording();
  return (
    <Table label={words.measure(goal)}>
      <thead>
        <tr>
          <HeaderCell>{t("table.when")}</HeaderCell>
          <HeaderCell>{t("table.phase")}</HeaderCell>
          <HeaderCell numeric>{t("table.level")}</HeaderCell>
          <HeaderCell>{words.measure(goal)}</HeaderCell>
          <HeaderCell>{t("table.verdict")}</HeaderCell>
        </tr>
      </thead>
      <tbody>
        {goal.points.toReversed().map((point) => (
          <tr key={point.playSessionId}>
            <Cell>
              <PlaySessionLink mark={point} />
            </Cell>
            <Cell>
              {words.dealt(point)} {point.pilot && <Badge tone="attention">{t("pilot")}</Badge>}
            </Cell>
            <Cell numeric>{t("table.levels", levelRange(point))}</Cell>
            <Cell>{words.point(goal, point)}</Cell>
            <Cell>{words.verdict(goal, point)}</Cell>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}

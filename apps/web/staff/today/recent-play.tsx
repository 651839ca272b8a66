import { Card, EmptyState } from "@playpath/ui";
import { History } from "lucide-react";
import Link from "next/link";
import { useTranslations } from "next-intl";
import { ActivityTitle } from "@/activities/registry";
import type { Outputs } from "@/shared/api/trpc";
import { EndingBadge, Marks } from "@/shared/charts/play-marks";
import { LearnerRow } from "@/shared/learners/learner-row";
import { playSessionPath } from "@/shared/staff-pages/learner-paths";
import { usePlayTime } from "@/shared/staff-pages/use-play-time";

type Play = Outputs["today"]["get"]["recentPlay"][number];

export function RecentPlay({ rows }: { rows: readonly Play[] }) {
  const t = useTranslations("today.recent");
  return (
    <Card flush title={t("title")} description={rows.length > 0 && t("zone")}>
      {rows.length === 0 ? (
        <EmptyState icon={History} headingLevel={3} title={t("empty")}>
          {t("emptyBody")}
        </EmptyState>
      ) : (
        <ul>
          {rows.map((row) => (
            <PlayRow key={row.playSession.id} {...row} />
          ))}
        </ul>
      )}
    </Card>
  );
}

function PlayRow({ learner, playSession }: Play) {
  const t = useTranslations("history");
  const words = useTranslations();
  const when = usePlayTime(learner.timeZone);
  return (
    <LearnerRow
      learner={learner}
      end={
        <div className="flex flex-wrap gap-1">
          <Marks playSession={playSession} />
          <EndingBadge playSession={playSession} />
        </div>
      }
    >
      <Link
        href={playSessionPath(learner.id, playSession.id)}
        prefetch={false}
        className="rounded-sm font-semibold text-primary underline underline-offset-2"
      >
        <ActivityTitle of={playSession} />
      </Link>
      {" · "}
      {words(`${playSession.activity}.trials`, { count: playSession.trials })} ·{" "}
      <span className="whitespace-nowrap">{when.moment(playSession.startedAt)}</span>
    </LearnerRow>
  );
}

import { Card } from "@playpath/ui";
import { useQuery } from "@tanstack/react-query";
import { Radio } from "lucide-react";
import { useFormatter, useTranslations } from "next-intl";
import { useTRPC } from "@/shared/api/trpc";
import type { RecordedActivity } from "@/shared/staff-activity";
import { FailureNotice } from "@/shared/staff-pages/failure";
import { useRefreshDuringPlay } from "@/shared/staff-pages/use-refresh-during-play";
import { useLiveWording } from "@/staff/live/use-wording";

interface OverridesProps {
  learner: { id: string; timeZone: string };
  playSessionId: string;
  activity: RecordedActivity;
}

/** What supervising clinicians did. Renders nothing for play that had no override. */
export function Overrides({ learner: { id, timeZone }, playSessionId, activity }: OverridesProps) {
  const t = useTranslations("live.overrides");
  const unit = useTranslations()(`${activity}.trial`);
  const format = useFormatter();
  const wording = useLiveWording();
  const query = useQuery(useTRPC().live.overrides.queryOptions({ playSessionId }));
  useRefreshDuringPlay(query.refetch, id);
  if (query.isError) return <FailureNotice error={query.error} title={t("title")} />;
  if (!query.data?.length) return null;
  return (
    <Card flush title={t("title")} description={t("description")}>
      <ol>
        {query.data.map(({ id, at, order, trial, before, by }) => (
          <li key={id} className="flex flex-wrap gap-x-4 border-t px-4 py-2 text-sm sm:px-6">
            <p className="flex flex-1 basis-56 items-center gap-2">
              <Radio size={16} className="shrink-0 text-primary" />
              <span>
                <strong>{wording.order(order)}</strong>
                {before !== null && ` ${t("before", { before: wording.choice(before) })}`}
                {trial !== null && ` · ${t("trial", { trial, unit })}`}
              </span>
            </p>
            <p className="wrap-anywhere text-muted">
              {by ?? t("someone")} ·{" "}
              {format.dateTime(new Date(at), { timeStyle: "medium", timeZone })}
            </p>
          </li>
        ))}
      </ol>
    </Card>
  );
}

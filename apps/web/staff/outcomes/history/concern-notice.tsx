import { Button, LinkButton, Notice } from "@playpath/ui";
import { useQuery } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { useTRPC } from "@/shared/api/trpc";
import type { PlaySession } from "@/shared/charts/play-marks";
import { useAction } from "@/shared/forms/saving";
import { playSessionPath } from "@/shared/staff-pages/learner-paths";
import { usePlayTime } from "@/shared/staff-pages/use-play-time";
import { useRefreshDuringPlay } from "@/shared/staff-pages/use-refresh-during-play";

/** The one place where a hold is lifted, so that nobody lifts it without the record before them. */
export function ConcernNotice({ play, timeZone }: { play: PlaySession; timeZone: string }) {
  const t = useTranslations("history.concern");
  const when = usePlayTime(timeZone);
  const markSeen = useAction(useTRPC().history.markConcernSeen, { done: t("done") });
  const { id: playSessionId, concern, concernSeenAt, withdrawnReports } = play;
  if (!concern) {
    return withdrawnReports > 0 && <Notice>{t("withdrawn", { count: withdrawnReports })}</Notice>;
  }
  if (concernSeenAt) {
    return (
      <Notice tone="attention" title={t(`what.${concern}`)}>
        {t("seen", { when: when.moment(concernSeenAt) })}
      </Notice>
    );
  }
  return (
    <Notice
      tone="danger"
      title={t(`what.${concern}`)}
      action={
        <Button
          variant="primary"
          isPending={markSeen.isPending}
          onPress={() => markSeen.mutate({ playSessionId, concern })}
        >
          {t("release")}
        </Button>
      }
    >
      {t("unseen")}
    </Notice>
  );
}

/** Heads a learner's page while any of their program is on hold. */
export function HoldNotices({ learnerId }: { learnerId: string }) {
  const t = useTranslations("history.concern");
  const program = useQuery(useTRPC().programs.get.queryOptions({ learnerId }));
  useRefreshDuringPlay(program.refetch, learnerId);
  const holds = new Map(
    program.data?.flatMap(({ heldBy }) => (heldBy ? [[heldBy.playSessionId, heldBy.concern]] : [])),
  );
  return [...holds].map(([playSessionId, concern]) => (
    <Notice
      key={playSessionId}
      tone="danger"
      title={t(`what.${concern}`)}
      action={
        <LinkButton size="small" variant="primary" href={playSessionPath(learnerId, playSessionId)}>
          {t("open")}
        </LinkButton>
      }
    >
      {t("holding")}
    </Notice>
  ));
}

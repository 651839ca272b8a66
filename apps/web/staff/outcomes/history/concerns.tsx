import { LinkButton, Notice } from "@playpath/ui";
import { useQuery, useQueryClient } from "@tanstack/react-query";
import { TriangleAlert } from "lucide-react";
import { useTranslations } from "next-intl";
import { useRef } from "react";
import { useTRPC } from "@/shared/api/trpc";
import { useOnChange } from "@/shared/browser/effects";
import type { PlaySession } from "@/shared/charts/play-marks";
import { ActionButton, useAction } from "@/shared/forms/form";
import { learnerPath, playSessionPath } from "@/shared/staff-pages/learner-paths";
import { useRefreshDuringPlay } from "@/shared/staff-pages/playing-now";
import { usePlayTime } from "@/shared/staff-pages/use-play-time";

const POLL_MS = 5_000;

/** Heads every page of a clinician's until each concern has been seen. It names no learner. */
export function ConcernBanner() {
  const t = useTranslations("history.concern");
  const { data: unseen } = useQuery(
    useTRPC().today.concerns.queryOptions(undefined, { refetchInterval: POLL_MS }),
  );
  useRefreshOnChange(unseen && JSON.stringify(unseen));
  const [oldest] = unseen ?? [];
  return (
    <div aria-live="assertive" className="sticky top-0 z-30 print:hidden">
      {unseen && oldest && (
        <section
          aria-label={t("banner.label")}
          className="flex items-center justify-center gap-3 bg-danger px-4 py-2 font-semibold text-card"
        >
          <TriangleAlert size={20} className="shrink-0" />
          {t("banner.waiting", { count: unseen.length, what: t(`badge.${oldest.concern}`) })}
          <LinkButton
            size="small"
            className="shrink-0"
            href={
              oldest.concern === "lost"
                ? learnerPath(oldest.learnerId)
                : playSessionPath(oldest.learnerId, oldest.playSessionId)
            }
          >
            {t("banner.open", { count: unseen.length })}
          </LinkButton>
        </section>
      )}
    </div>
  );
}

/** The pages that tell of concerns must not contradict the banner above them. */
function useRefreshOnChange(news: string | undefined): void {
  const trpc = useTRPC();
  const client = useQueryClient();
  const known = useRef(news);
  useOnChange(news, () => {
    const before = known.current;
    known.current = news;
    if (before === undefined || before === news) return;
    for (const part of [trpc.today.get, trpc.history, trpc.programs.get]) {
      void client.invalidateQueries(part.pathFilter());
    }
  });
}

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
        <ActionButton variant="primary" action={markSeen} input={{ playSessionId, concern }}>
          {t("release")}
        </ActionButton>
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
      button={{
        label: t("open"),
        variant: "primary",
        href: playSessionPath(learnerId, playSessionId),
      }}
    >
      {t("holding")}
    </Notice>
  ));
}

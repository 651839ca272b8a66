import { LinkButton } from "@playpath/ui";
import { useQuery, useQueryClient } from "@tanstack/react-query";
import { TriangleAlert } from "lucide-react";
import { useTranslations } from "next-intl";
import { useEffect, useEffectEvent, useRef } from "react";
import { useTRPC } from "@/shared/api/trpc";
import { learnerPath, playSessionPath } from "@/shared/staff-pages/learner-paths";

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
  const refresh = useEffectEvent(() => {
    for (const part of [trpc.today.get, trpc.history, trpc.programs.get]) {
      void client.invalidateQueries(part.pathFilter());
    }
  });
  useEffect(() => {
    if (known.current !== undefined && known.current !== news) refresh();
    known.current = news;
  }, [news]);
}

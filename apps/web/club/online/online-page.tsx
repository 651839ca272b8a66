import { LOCK_OUT_MS } from "@playpath/game-core/cards";
import type { LobbyStatus, PrivateRules } from "@playpath/game-core/cards/online";
import { Play, TriangleAlert } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ComponentProps, ReactNode } from "react";
import { ClubLink } from "@/club/frame/controls";
import { ClubPage, Panel } from "@/club/frame/page";
import { ONLINE_PATHS, roomPath } from "@/club/paths";
import { useConnection, useLobbyStatus } from "./connection";
import { useReturnToMatch } from "./return-to-match";

function MatchCall({ unfinished }: { unfinished: LobbyStatus["unfinished"] | undefined }) {
  const t = useTranslations("club.online.call");
  const which = unfinished?.kind === "tournament" ? "ready" : "unfinished";
  return (
    <div role="status" className="empty:absolute">
      {unfinished && (
        <Panel className="flex animate-rise-in flex-wrap items-center justify-between gap-4 border-4 border-space-gold">
          <p className="font-extrabold text-2xl">{t(which)}</p>
          <ClubLink scanFirst to={roomPath(unfinished.roomId)} tone="brass" icon={Play}>
            {t("go")}
          </ClubLink>
        </Panel>
      )}
    </div>
  );
}

interface OnlinePageProps extends ComponentProps<typeof ClubPage> {
  showRating?: boolean;
}

/** A page outside any room. It tells of a lost connection, and of a match that awaits the player. */
export function OnlinePage({ children, showRating, ...page }: OnlinePageProps) {
  const t = useTranslations("club.online");
  const status = useLobbyStatus();
  useReturnToMatch();
  const aside = showRating && status && (
    <p className="rounded-full bg-table-shade/45 px-4 py-2 font-bold text-lg">
      {t("rating", { rating: String(status.rating) })}
    </p>
  );
  return (
    <ClubPage back={ONLINE_PATHS.hub} aside={aside} {...page}>
      <ConnectionNotice />
      <MatchCall unfinished={status?.unfinished} />
      {children}
    </ClubPage>
  );
}

export function Notice({ children }: { children: ReactNode }) {
  return (
    <p
      role="alert"
      className="flex gap-3 rounded-base bg-attention-soft p-3 font-semibold text-attention"
    >
      <TriangleAlert aria-hidden className="shrink-0" />
      {children}
    </p>
  );
}

export function ConnectionNotice() {
  const t = useTranslations("club.online.connection");
  const { state, isFull } = useConnection();
  if (isFull) return <Notice>{t("full")}</Notice>;
  return state !== "connecting" && state !== "connected" && <Notice>{t(state)}</Notice>;
}

/** A match's rules in one line. */
export function useRuleWords(): (rules: PrivateRules) => string {
  const t = useTranslations("club.online.rules");
  return ({ boardSize, targetScore, timeLimitMs, penalty }) =>
    [
      t("cards", { count: boardSize }),
      targetScore === null ? t("deck") : t("target", { count: targetScore }),
      timeLimitMs === null ? t("untimed") : t("minutes", { count: timeLimitMs / 60_000 }),
      t(`penalty.${penalty}`, { seconds: LOCK_OUT_MS / 1_000 }),
    ].join(" · ");
}

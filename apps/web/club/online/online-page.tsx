import type { LobbyStatus } from "@playpath/game-core/cards/online";
import { Play } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ComponentProps } from "react";
import { ClubLink } from "@/club/frame/button";
import { ClubPage, Panel } from "@/club/frame/page";
import { useLobbyStatus } from "./asking";
import { ConnectionNotice } from "./notice";
import { ONLINE_PATHS, roomPath } from "./paths";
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

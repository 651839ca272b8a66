"use client";

import { MINUTE_MS } from "@playpath/game-core";
import type { RoomAction } from "@playpath/game-core/cards/online";
import { EmptyCard, LinkButton, Notice, PageHeader, Skeleton, useToast } from "@playpath/ui";
import { useQuery } from "@tanstack/react-query";
import { UsersRound, WifiOff } from "lucide-react";
import { useTranslations } from "next-intl";
import { SetWords } from "@/kits/cards/group-table/set-words";
import { useTRPC } from "@/shared/api/trpc";
import { Loaded } from "@/shared/staff-pages/loaded";
import { LeaderTable } from "./leader-table";
import { Orders } from "./orders";
import { Roster } from "./roster";
import { type Group, useLedRoom } from "./use-led-room";

/** A link may be revoked while the room is open. */
const REFRESH_MS = 3_000;

export function GroupScreen({ roomId }: { roomId: string }) {
  const query = useQuery(
    useTRPC().groups.list.queryOptions(undefined, { refetchInterval: REFRESH_MS }),
  );
  return (
    <Loaded query={query}>
      {(groups) => {
        const group = groups.find((one) => one.roomId === roomId);
        return group ? <Room key={roomId} group={group} /> : <Closed />;
      }}
    </Loaded>
  );
}

function Closed() {
  const t = useTranslations("groups");
  const action = <LinkButton href="/live">{t("room.closed.back")}</LinkButton>;
  return (
    <>
      <PageHeader title={t("title")} />
      <EmptyCard icon={UsersRound} title={t("room.closed.title")} action={action}>
        {t("room.closed.body")}
      </EmptyCard>
    </>
  );
}

function Room({ group }: { group: Group }) {
  const t = useTranslations("groups");
  const toast = useToast();
  const following = useLedRoom(group);
  const { view, live = false, seat = null, turnedAway } = following?.room ?? {};
  if (view?.closed || turnedAway) return <Closed />;

  async function give(action: RoomAction): Promise<void> {
    const outcome = await following?.follower.send(action);
    if (outcome === "refused") toast({ tone: "danger", message: t("room.refused") });
  }

  const { boardSize, fixedAttribute, timeLimitMs } = view?.rules ?? {};
  const facts = [
    t("mode", { cooperative: `${group.cooperative}` }),
    boardSize && t("cards", { count: boardSize }),
    fixedAttribute && t("smallDeck"),
    timeLimitMs && t("limit", { minutes: timeLimitMs / MINUTE_MS }),
  ];
  return (
    <>
      <PageHeader
        back={{ href: "/live", label: t("room.back") }}
        title={t("title")}
        description={facts.filter(Boolean).join(" · ")}
        actions={view && <Orders {...{ view, live, give }} />}
      />
      <div role="status" className="not-empty:mb-4">
        {view && !live && (
          <Notice tone="attention" icon={WifiOff}>
            {t("room.lost")}
          </Notice>
        )}
      </div>
      {following && view ? (
        <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[minmax(0,1fr)_20rem]">
          <SetWords>
            <LeaderTable follower={following.follower} view={view} />
          </SetWords>
          <Roster {...{ group, view, live, give }} own={seat} />
        </div>
      ) : (
        <Skeleton label={t("room.connecting")} className="h-64" />
      )}
    </>
  );
}

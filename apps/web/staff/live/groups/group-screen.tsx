"use client";

import { MINUTE_MS } from "@playpath/game-core";
import type { RoomAction, RoomView } from "@playpath/game-core/cards/online";
import { Card, EmptyCard, LinkButton, Notice, PageHeader, Skeleton, useToast } from "@playpath/ui";
import { useQuery } from "@tanstack/react-query";
import clsx from "clsx";
import { CircleCheck, Hourglass, Layers, UsersRound, WifiOff } from "lucide-react";
import { useFormatter, useTranslations } from "next-intl";
import { useEffect, useState } from "react";
import { Board } from "@/kits/cards/board/board";
import { SetWords, setsTogether, TimeLeft, useRound } from "@/kits/cards/group-table";
import { useAtTable, useRoom } from "@/kits/cards/room/use-room";
import { useTRPC } from "@/shared/api/trpc";
import type { RoomFollower, RoomSocket } from "@/shared/realtime/follow-room";
import { Loaded } from "@/shared/staff-pages/load-states";
import { useCountAsUse } from "@/shared/staff-pages/page-use";
import { openWatch, useStaffSocket, type Watch } from "../watch";
import { type Group, Orders, Roster } from "./roster";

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

/** Follows a group's room, and shows each learner in it the sign that their clinician is there. */
function useLedRoom({ roomId, seats }: Group) {
  const openSocket = useStaffSocket();
  const [line, setLine] = useState<{ socket: RoomSocket; watch: Watch } | null>(null);
  useEffect(() => {
    const opening = openSocket().then(
      // The staff namespace carries the messages of rooms as well as those of supervision.
      (socket) => ({ socket: socket as unknown as RoomSocket, watch: openWatch(socket, () => {}) }),
    );
    opening.then(setLine, console.warn);
    return () => void opening.then(({ watch }) => watch.close(), console.warn);
  }, [openSocket]);

  const following = useRoom(line?.socket ?? null, roomId);
  const isHere = (seat: number) =>
    following?.room.view?.seats.find(({ number }) => number === seat)?.status === "present";
  const here = seats.flatMap(({ number, learner }) => (isHere(number) ? learner.id : [])).join();
  useEffect(() => line?.watch.follow(here ? here.split(",") : []), [line, here]);
  useCountAsUse(here !== "");
  return following;
}

const ICONS = { lobby: Hourglass, starting: Layers, over: CircleCheck };

interface LeaderTableProps {
  follower: RoomFollower;
  view: RoomView;
}

function LeaderTable({ follower, view }: LeaderTableProps) {
  const t = useTranslations("groups.room");
  const { phase } = view;
  if (useAtTable(view) || phase === "playing") {
    return <Round key={view.round} follower={follower} view={view} />;
  }
  return (
    <EmptyCard icon={ICONS[phase]} title={t(`${phase}.title`)}>
      {t(`${phase}.body`, { count: setsTogether(view) })}
    </EmptyCard>
  );
}

function Round({ follower, view }: LeaderTableProps) {
  const t = useTranslations("groups.room");
  const names = useTranslations("setResults.attribute");
  const format = useFormatter();
  const [note, setNote] = useState("");
  const { match, table } = useRound(follower, (event) => {
    if (event.type === "stale") setNote(t("tooLate"));
    if (event.type !== "claimed") return;
    const attributes = format.list(event.claim.broken.map((name) => names(name)));
    setNote(event.claim.valid ? "" : t("notASet", { attributes }));
  });
  const { paused, clock, rules, cardsInDeck } = match;
  return (
    <Card
      title={t("round", { round: view.round })}
      description={t("found", { count: setsTogether(view), left: cardsInDeck })}
      actions={rules.timeLimitMs !== null && <TimeLeft clock={clock} limitMs={rules.timeLimitMs} />}
    >
      <div className="relative h-[max(22rem,100dvh-23rem)] rounded-picture bg-sunken">
        <div inert={paused} className={clsx("absolute inset-0", paused && "opacity-0")}>
          <Board {...table} quick appearance={{ flat: true }} />
        </div>
        {paused && (
          <p className="absolute inset-0 grid place-items-center p-4 text-center font-semibold">
            {t("paused")}
          </p>
        )}
      </div>
      <p role="status" className="font-semibold text-attention not-empty:mt-3">
        {note}
      </p>
    </Card>
  );
}

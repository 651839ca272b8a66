"use client";

import { isolate, MOST_WATCHED } from "@playpath/game-core";
import { Card, EmptyCard, LinkButton, Notice, PageHeader } from "@playpath/ui";
import { useQuery } from "@tanstack/react-query";
import { ChevronRight, Radio, UsersRound } from "lucide-react";
import Link from "next/link";
import { useFormatter, useTranslations } from "next-intl";
import { useTRPC } from "@/shared/api/trpc";
import { Avatar } from "@/shared/avatars/avatar";
import { DialogButton } from "@/shared/forms/dialogs";
import { FailureNotice } from "@/shared/staff-pages/load-states";
import type { Playing } from "@/shared/staff-pages/playing-now";
import { useProfile } from "@/shared/staff-pages/profile";
import { OpenGroupDialog } from "./groups/open-group-dialog";
import { Bezel, Mirror } from "./mirror";
import { groupPath, PlayingCard, WatchLink, WhatAndSince } from "./playing";
import { useWatch } from "./watch";

export function LiveScreen() {
  const t = useTranslations("live");
  const action = <LinkButton href="/learners">{t("empty.action")}</LinkButton>;
  return (
    <>
      <PageHeader title={t("title")} description={t("description")} />
      <PlayingCard
        show={(rows) => <LiveTiles rows={rows} />}
        whenNobody={
          <EmptyCard icon={Radio} title={t("empty.title")} action={action}>
            {t("empty.body")}
          </EmptyCard>
        }
      />
      <GroupsCard />
    </>
  );
}

function LiveTiles({ rows }: { rows: readonly Playing[] }) {
  const t = useTranslations("live");
  const byLearner = new Map(rows.map((row) => [row.learner.id, row]));
  const alone = [...byLearner].flatMap(([id, { group }]) => (group ? [] : id));
  const { of, connected } = useWatch(alone.slice(0, MOST_WATCHED));
  return (
    <section aria-label={t("playingNow")} className="space-y-4">
      {connected === false && <Notice tone="attention" title={t("lost")} />}
      <ul className="grid grid-cols-[repeat(auto-fill,minmax(min(19rem,100%),1fr))] gap-5">
        {[...byLearner.values()].map((row) => {
          const { id, name, avatar } = row.learner;
          const { feed, stale } = of(id);
          return (
            <li key={id} className="relative rounded-base border bg-card p-3 shadow-soft">
              {feed ? (
                <Mirror feed={feed} stale={stale} />
              ) : (
                <Bezel note={t(row.group ? "mirror.inGroup" : "mirror.opening")} />
              )}
              <div className="mt-3 flex items-center gap-3">
                <Avatar name={avatar} />
                <h2 className="wrap-anywhere min-w-0 flex-1 font-semibold">{name}</h2>
                <WatchLink
                  playing={row}
                  variant="primary"
                  className="after:absolute after:inset-0"
                />
              </div>
              <p className="wrap-anywhere mt-2 text-muted text-sm">
                <WhatAndSince playing={row} />
              </p>
            </li>
          );
        })}
      </ul>
    </section>
  );
}

/** A room closes by itself when nobody uses it. */
const REFRESH_MS = 15_000;

/** The clinician's open groups, and the way to open another. */
function GroupsCard() {
  const t = useTranslations("groups");
  const format = useFormatter();
  const { timeZone } = useProfile().clinic;
  const { data: groups = [], error } = useQuery(
    useTRPC().groups.list.queryOptions(undefined, { refetchInterval: REFRESH_MS }),
  );
  const open = (
    <DialogButton icon={UsersRound} dialog={(onClose) => <OpenGroupDialog onClose={onClose} />}>
      {t("list.open")}
    </DialogButton>
  );
  return (
    <div className="mt-6 space-y-3">
      <Card flush title={t("list.title")} description={t("list.lead")} actions={open}>
        {groups.length > 0 && (
          <ul>
            {groups.map(({ roomId, cooperative, openedAt, seats }) => (
              <li key={roomId} className="border-t">
                <Link
                  href={groupPath(roomId)}
                  className="flex items-center gap-3 px-4 py-3 -outline-offset-3 hover:bg-sunken sm:px-6"
                >
                  <span className="flex -space-x-2 max-sm:hidden">
                    {seats.map(({ number, learner }) => (
                      <Avatar key={number} name={learner.avatar} className="ring-2 ring-card" />
                    ))}
                  </span>
                  <span className="wrap-anywhere min-w-0 flex-1">
                    <b className="block">
                      {format.list(seats.map(({ learner }) => isolate(learner.name)))}
                    </b>
                    <span className="text-muted text-sm">
                      {t("list.opened", {
                        mode: t("mode", { cooperative: `${cooperative}` }),
                        time: format.dateTime(new Date(openedAt), { timeStyle: "short", timeZone }),
                      })}
                    </span>
                  </span>
                  <ChevronRight size={20} className="shrink-0 text-muted" />
                </Link>
              </li>
            ))}
          </ul>
        )}
      </Card>
      <FailureNotice error={error} />
    </div>
  );
}

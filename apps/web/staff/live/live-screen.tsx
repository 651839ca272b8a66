"use client";

import { MOST_WATCHED } from "@playpath/game-core";
import { EmptyCard, LinkButton, Notice, PageHeader } from "@playpath/ui";
import { Radio } from "lucide-react";
import { useTranslations } from "next-intl";
import { Avatar } from "@/shared/avatars/avatar";
import type { Playing } from "@/shared/staff-pages/playing-now";
import { GroupsCard } from "./groups/groups-card";
import { Bezel, Mirror } from "./mirror";
import { PlayingCard, WatchLink, WhatAndSince } from "./playing";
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

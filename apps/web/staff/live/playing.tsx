"use client";

import { isolate } from "@playpath/game-core";
import { Badge, Card, LinkButton, Notice } from "@playpath/ui";
import { Radio } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ActivityTitle } from "@/activities/registry";
import { LearnerRow } from "@/shared/learners/learner";
import { playSessionPath } from "@/shared/staff-pages/learner-paths";
import { FailureNotice, Loaded } from "@/shared/staff-pages/load-states";
import { keyOf, type Playing, usePlayingNow } from "@/shared/staff-pages/playing-now";
import { FoldedList, LAST_ROW } from "@/shared/staff-pages/show-more";
import { usePlayTime } from "@/shared/staff-pages/use-play-time";

export const groupPath = (roomId: string) => `/live/groups/${roomId}`;

export const supervisePath = (learnerId: string) => `/live/${learnerId}`;

interface PlayingCardProps {
  whenNobody: ReactNode;
  /** Takes the place of the plain list. */
  show?(rows: readonly Playing[]): ReactNode;
}

/** When the poll fails it says so, in place of a list that may no longer be true. */
export function PlayingCard({ whenNobody, show }: PlayingCardProps) {
  const t = useTranslations("live");
  const query = usePlayingNow();
  const title = (
    <span className="flex items-center gap-2 text-primary">
      <Radio size={20} />
      {t("playingNow")}
    </span>
  );
  if (query.isError) return <FailureNotice error={query.error} title={t("lost")} />;
  return (
    <div aria-live="polite">
      <Loaded query={query} skeleton="h-12" empty={whenNobody}>
        {(rows) =>
          show?.(rows) ?? (
            <Card flush title={title}>
              <FoldedList items={rows} moreClassName={LAST_ROW}>
                {(row) => <PlayingRow key={keyOf(row)} playing={row} />}
              </FoldedList>
            </Card>
          )
        }
      </Loaded>
    </div>
  );
}

export function PlayingNowNotice({ learnerId }: { learnerId: string }) {
  const t = useTranslations("live");
  const { data = [], isError } = usePlayingNow(learnerId);
  // The region is always present, so that a screen reader hears when play starts.
  return (
    <div role="status" className="space-y-2 empty:sr-only">
      {isError ? (
        <Notice tone="attention" title={t("lost")} />
      ) : (
        data.map((row) => (
          <Notice
            key={keyOf(row)}
            tone="primary"
            icon={Radio}
            title={t("playingNow")}
            action={<PlayingLinks playing={row} />}
          >
            <WhatAndSince playing={row} />
          </Notice>
        ))
      )}
    </div>
  );
}

export function WhatAndSince({ playing }: { playing: Playing }) {
  const t = useTranslations("live");
  const when = usePlayTime(playing.learner.timeZone);
  return (
    <>
      <ActivityTitle of={playing} /> · {t("since", { time: when.time(playing.since) })}
    </>
  );
}

function FollowLink({ playing: { learner, playSessionId, group } }: { playing: Playing }) {
  const t = useTranslations("live");
  if (playSessionId === null) return <Badge>{t(group ? "betweenRounds" : "waiting")}</Badge>;
  return (
    <LinkButton
      size="small"
      href={playSessionPath(learner.id, playSessionId)}
      aria-label={t("followLabel", { name: isolate(learner.name) })}
    >
      {t("follow")}
    </LinkButton>
  );
}

/** A group has no mirror: it is watched in its room, by its leader alone. */
export function WatchLink({
  playing,
  ...looks
}: {
  playing: Playing;
  variant?: "primary";
  className?: string;
}) {
  const t = useTranslations("live");
  const { learner, group } = playing;
  if (group && !group.own) return null;
  const action = group ? "toGroup" : "supervise";
  return (
    <LinkButton
      {...looks}
      size="small"
      href={group ? groupPath(group.roomId) : supervisePath(learner.id)}
      aria-label={t(`${action}Label`, { name: isolate(learner.name) })}
    >
      {t(action)}
    </LinkButton>
  );
}

function PlayingLinks({ playing }: { playing: Playing }) {
  return (
    <div className="flex flex-wrap items-center gap-2">
      <FollowLink playing={playing} />
      <WatchLink playing={playing} />
    </div>
  );
}

const PlayingRow = ({ playing }: { playing: Playing }) => (
  <LearnerRow learner={playing.learner} end={<PlayingLinks playing={playing} />}>
    <WhatAndSince playing={playing} />
  </LearnerRow>
);

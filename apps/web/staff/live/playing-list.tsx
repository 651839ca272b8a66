import { isolate } from "@playpath/game-core";
import { Badge, LinkButton } from "@playpath/ui";
import { useTranslations } from "next-intl";
import { ActivityTitle } from "@/activities/registry";
import { LearnerRow } from "@/shared/learners/learner-row";
import { playSessionPath } from "@/shared/staff-pages/learner-paths";
import { FoldedList, LAST_ROW } from "@/shared/staff-pages/show-more";
import { usePlayTime } from "@/shared/staff-pages/use-play-time";
import { keyOf, type Playing } from "@/shared/staff-pages/use-playing-now";
import { groupPath } from "./groups/paths";
import { supervisePath } from "./paths";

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

export function PlayingLinks({ playing }: { playing: Playing }) {
  return (
    <div className="flex flex-wrap items-center gap-2">
      <FollowLink playing={playing} />
      <WatchLink playing={playing} />
    </div>
  );
}

export function PlayingList({ rows }: { rows: readonly Playing[] }) {
  return (
    <FoldedList items={rows} moreClassName={LAST_ROW}>
      {(row) => (
        <LearnerRow key={keyOf(row)} learner={row.learner} end={<PlayingLinks playing={row} />}>
          <WhatAndSince playing={row} />
        </LearnerRow>
      )}
    </FoldedList>
  );
}

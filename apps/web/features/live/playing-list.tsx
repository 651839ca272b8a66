import { Badge, LinkButton } from "@playpath/ui";
import { useTranslations } from "next-intl";
import { ActivityTitle } from "@/features/activities/activity-title";
import { usePlayTime } from "@/features/history/use-play-time";
import { playSessionPath } from "@/features/learners/paths";
import { LearnerRow } from "@/features/today/learner-row";
import { supervisePath } from "./paths";
import type { Playing } from "./use-playing-now";

export function WhatAndSince({ playing }: { playing: Playing }) {
  const t = useTranslations("live");
  const when = usePlayTime(playing.learner.timeZone);
  return (
    <>
      <ActivityTitle of={playing} /> · {t("since", { time: when.time(playing.since) })}
    </>
  );
}

function FollowLink({ playing: { learner, playSessionId } }: { playing: Playing }) {
  const t = useTranslations("live");
  if (playSessionId === null) return <Badge>{t("waiting")}</Badge>;
  return (
    <LinkButton
      size="small"
      href={playSessionPath(learner.id, playSessionId)}
      aria-label={t("followLabel", { name: learner.name })}
    >
      {t("follow")}
    </LinkButton>
  );
}

export function PlayingLinks({ playing }: { playing: Playing }) {
  const t = useTranslations("live");
  const { id, name } = playing.learner;
  return (
    <div className="flex flex-wrap items-center gap-2">
      <FollowLink playing={playing} />
      <LinkButton size="small" href={supervisePath(id)} aria-label={t("superviseLabel", { name })}>
        {t("supervise")}
      </LinkButton>
    </div>
  );
}

export function PlayingList({ rows }: { rows: readonly Playing[] }) {
  return (
    <ul>
      {rows.map((row) => (
        <LearnerRow
          key={row.assignmentId}
          learner={row.learner}
          end={<PlayingLinks playing={row} />}
        >
          <WhatAndSince playing={row} />
        </LearnerRow>
      ))}
    </ul>
  );
}

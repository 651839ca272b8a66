"use client";

import { LinkButton } from "@playpath/ui";
import { useQuery } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { ActivityTitle } from "@/activities/registry";
import { useTRPC } from "@/shared/api/trpc";
import { type Learner, withLearner } from "@/shared/learners/learner";
import { playSessionPath } from "@/shared/staff-pages/learner-paths";
import { NotFoundScreen } from "@/shared/staff-pages/load-states";
import { useCountAsUse } from "@/shared/staff-pages/page-use";
import { POLL_MS, usePlayingNow } from "@/shared/staff-pages/playing-now";
import type { Feed } from "../feeds";
import { playedIn } from "../feeds";
import { Log } from "../log";
import { Bezel, Mirror, useLiveContent } from "../mirror";
import { WatchLink } from "../playing";
import type { Watch } from "../watch";
import { useWatch } from "../watch";
import { Bar, CommandStatuses, CommonOrders, type Distress, useCommands, useDistress } from "./bar";
import { Controls } from "./controls";

export const SuperviseScreen = withLearner(Watched);

function Watched({ learner }: { learner: Learner }) {
  const t = useTranslations("live");
  const { watch, connected, of } = useWatch([learner.id]);
  const { feed, stale, barred } = of(learner.id);
  const { data: playing } = usePlayingNow(learner.id);
  const watched = { learnerId: learner.id, playSessionId: feed?.playSessionId ?? null };
  const { data: status } = useQuery(
    useTRPC().live.status.queryOptions(watched, { refetchInterval: POLL_MS }),
  );
  const { stopped = false, linked = true, ending = null } = status ?? {};
  const distress = useDistress(watched, stopped);
  const inGroup = playing?.find(({ group }) => group);
  if (barred) return <NotFoundScreen />;
  if (feed && !inGroup && (linked || feed.ended)) {
    // A device that falls silent may have uploaded its ending.
    const ended = stale && ending;
    const shown = ended ? { feed: { ...feed, ended, offers: [] }, stale: false } : { feed, stale };
    return <Session key={feed.playSessionId} {...{ learner, watch, distress, ...shown }} />;
  }

  function note() {
    if (inGroup) return t("mirror.inGroup");
    if (!linked) return t("mirror.unlinked");
    if (connected === false) return t("lost");
    return t(playing?.length === 0 ? "mirror.notPlaying" : "mirror.opening");
  }
  return (
    <>
      <Bar
        learner={learner}
        actions={inGroup ? <WatchLink playing={inGroup} /> : distress.button()}
      />
      {distress.notice}
      <div className="max-w-3xl">
        <Bezel note={note()} />
      </div>
    </>
  );
}

interface SessionProps {
  learner: Learner;
  watch: Watch | undefined;
  feed: Feed;
  stale: boolean;
  distress: Distress;
}

function Session({ learner, watch, feed, stale, distress }: SessionProps) {
  const t = useTranslations("live");
  useCountAsUse(feed.ended === null && !stale);
  const { commands, give } = useCommands(watch, feed);
  const { data: loaded } = useLiveContent(feed);
  const record = (
    <LinkButton href={playSessionPath(learner.id, feed.playSessionId)}>{t("record")}</LinkButton>
  );
  return (
    <>
      <Bar
        learner={learner}
        subject={loaded && <ActivityTitle of={playedIn(feed)} />}
        actions={<CommonOrders {...{ feed, distress, give }} />}
      >
        <CommandStatuses commands={commands} />
      </Bar>
      {distress.notice}
      <div className="grid grid-cols-1 items-start gap-4 md:grid-cols-[minmax(0,3fr)_minmax(0,2fr)]">
        <div className="space-y-4">
          <Mirror feed={feed} stale={stale} atEnd={record} />
          {loaded && !feed.ended && <Controls of="trial" {...{ feed, stale, loaded, give }} />}
        </div>
        <div className="space-y-4">
          {loaded && !feed.ended && <Controls of="play" {...{ feed, stale, loaded, give }} />}
          <Log log={feed.log} />
        </div>
      </div>
    </>
  );
}

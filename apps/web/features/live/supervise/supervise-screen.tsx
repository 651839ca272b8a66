"use client";

import { LinkButton } from "@playpath/ui";
import { useTranslations } from "next-intl";
import { ActivityTitle } from "@/features/activities/activity-title";
import { type Learner, LearnerGate } from "@/features/learners/learner-gate";
import { playSessionPath } from "@/features/learners/paths";
import { NotFoundScreen } from "@/features/shell/not-found-screen";
import { useCountAsUse } from "@/features/sign-in/activity";
import { playedIn } from "../feed-activity";
import type { Feed } from "../feeds";
import { Bezel, Mirror } from "../mirror";
import { useCommands } from "../use-commands";
import { useLiveContent } from "../use-live-content";
import { usePlayingNow } from "../use-playing-now";
import { useWatch } from "../use-watch";
import type { Watch } from "../watch";
import { Bar, CommandStatuses, CommonOrders } from "./bar";
import { Controls } from "./controls";
import { Log } from "./log";

export function SuperviseScreen({ learnerId }: { learnerId: string }) {
  return (
    <LearnerGate learnerId={learnerId}>{(learner) => <Watched learner={learner} />}</LearnerGate>
  );
}

function Watched({ learner }: { learner: Learner }) {
  const t = useTranslations("live");
  const { watch, connected, of } = useWatch([learner.id]);
  const { feed, stale, barred } = of(learner.id);
  const { data: playing } = usePlayingNow(learner.id);
  if (barred) return <NotFoundScreen />;
  if (feed) return <Session key={feed.playSessionId} {...{ learner, watch, feed, stale }} />;

  const idle = playing?.length === 0 ? "mirror.notPlaying" : "mirror.opening";
  return (
    <>
      <Bar learner={learner} />
      <div className="max-w-3xl">
        <Bezel note={t(connected === false ? "lost" : idle)} />
      </div>
    </>
  );
}

interface SessionProps {
  learner: Learner;
  watch: Watch | undefined;
  feed: Feed;
  stale: boolean;
}

function Session({ learner, watch, feed, stale }: SessionProps) {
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
        actions={<CommonOrders feed={feed} give={give} />}
      >
        <CommandStatuses commands={commands} />
      </Bar>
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

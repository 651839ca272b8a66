import type { RoomView } from "@playpath/game-core/cards/online";
import { Card, EmptyCard } from "@playpath/ui";
import clsx from "clsx";
import { CircleCheck, Hourglass, Layers } from "lucide-react";
import { useFormatter, useTranslations } from "next-intl";
import { useState } from "react";
import { Board } from "@/kits/cards/board/board";
import { setsTogether } from "@/kits/cards/group-table/seats";
import { TimeLeft } from "@/kits/cards/group-table/time-left";
import { useRound } from "@/kits/cards/group-table/use-round";
import { useAtTable } from "@/kits/cards/room/use-room";
import type { RoomFollower } from "@/shared/realtime/follow-room";

const ICONS = { lobby: Hourglass, starting: Layers, over: CircleCheck };

interface LeaderTableProps {
  follower: RoomFollower;
  view: RoomView;
}

export function LeaderTable({ follower, view }: LeaderTableProps) {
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

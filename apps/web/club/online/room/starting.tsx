import { useTranslations } from "next-intl";
import { Panel } from "@/club/frame/page";
import { useSecondsUntil } from "@/kits/cards/match/play-time";
import { PAGE_CLOCK } from "@/kits/cards/room/page-clock";
import { RoomPage } from "./room-page";
import { SeatList } from "./seat-list";
import type { Seated } from "./seated";

function SecondsToDeal({ startsAt }: { startsAt: number }) {
  return (
    <p role="timer" className="font-extrabold text-[5em]/none text-starlight tabular-nums">
      {useSecondsUntil(PAGE_CLOCK, startsAt)}
    </p>
  );
}

/** Who is playing, while an opponent is on their way and then while the deal is counted down. */
export function Starting(seated: Seated) {
  const t = useTranslations("club.online.room");
  const { startsAt, kind } = seated.view;
  return (
    <RoomPage {...seated}>
      <div className="m-auto flex w-full max-w-md flex-col gap-5 text-center">
        <p role="status" className="font-extrabold text-3xl">
          {t(kind === "private" ? "getReady" : "found")}
        </p>
        {startsAt === null ? <p>{t("awaited")}</p> : <SecondsToDeal startsAt={startsAt} />}
        <Panel>
          <SeatList {...seated} />
        </Panel>
      </div>
    </RoomPage>
  );
}

import { PAIRED_RULES, type Queue, ratingRange } from "@playpath/game-core/cards/online";
import { Search, X } from "lucide-react";
import { useTranslations } from "next-intl";
import { useEffect, useMemo, useState } from "react";
import { ClubButton, ClubLink } from "@/club/frame/button";
import { ClubPage, Panel } from "@/club/frame/page";
import { CardFan } from "@/club/frame/tile";
import { ONLINE_PATHS, replacePage, roomPath } from "@/club/paths";
import { useClub } from "@/club/store/club";
import { clockText, usePlayTime } from "@/kits/cards/match/play-time";
import { UNAVAILABLE } from "@/shared/realtime/connect";
import { useConnection, useLobbyStatus } from "./connection";
import { ConnectionNotice, useRuleWords } from "./online-page";

const LONG_WAIT_MS = 60_000;

function Wait({ queue, since }: { queue: Queue; since: number }) {
  const t = useTranslations("club.online.queue");
  const waitedMs = usePlayTime(useMemo(() => ({ bankedMs: 0, runningSince: since }), [since]));
  const range = queue === "ranked" ? ratingRange(waitedMs) : Number.POSITIVE_INFINITY;
  return (
    <>
      <p role="timer" className="font-extrabold text-4xl tabular-nums">
        {clockText(waitedMs)}
      </p>
      {Number.isFinite(range) && <p>{t("range", { range })}</p>}
      {waitedMs >= LONG_WAIT_MS && <p>{t("quiet")}</p>}
    </>
  );
}

export function QueueScreen({ queue }: { queue: Queue }) {
  const t = useTranslations("club.online");
  const { appearance } = useClub();
  const ruleWords = useRuleWords();
  const { since, displaced, searchHere } = useQueue(queue);
  const standing = displaced ? "displaced" : since === null ? "joining" : "searching";
  return (
    <ClubPage
      title={t(`${queue}.title`)}
      lead={ruleWords(PAIRED_RULES[queue])}
      back={ONLINE_PATHS.hub}
    >
      <ConnectionNotice />
      <div className="m-auto flex w-full max-w-md flex-col items-center gap-5">
        <CardFan appearance={appearance} className="w-56" />
        <Panel className="flex w-full flex-col gap-3 text-center">
          <p role="status" className="font-bold text-2xl">
            {t(`queue.${standing}`)}
          </p>
          {since !== null && <Wait queue={queue} since={since} />}
          {displaced && (
            <ClubButton tone="brass" icon={Search} onActivate={searchHere}>
              {t("queue.searchHere")}
            </ClubButton>
          )}
          <ClubLink to={ONLINE_PATHS.hub} icon={X}>
            {t("queue.cancel")}
          </ClubLink>
        </Panel>
      </div>
    </ClubPage>
  );
}

const RETRY_MS = 1_000;

/** Holds a place in the queue while mounted, joining again after each reconnection. */
function useQueue(queue: Queue) {
  const { socket, state } = useConnection();
  /** On `performance.now()`. Null while the server has no place for the player. */
  const [since, setSince] = useState<number | null>(null);
  const [displaced, setDisplaced] = useState(false);
  const [matched, setMatched] = useState<string>();

  useEffect(() => {
    if (!socket || state !== "connected" || displaced) return;
    let wanted = true;
    const onDisplaced = () => setDisplaced(true);
    const join = async () => {
      if (!wanted) return;
      const reply = await socket.emitWithAck("queue:join", { queue }).catch(() => UNAVAILABLE);
      if (!wanted) return;
      if (!reply.ok) setTimeout(join, RETRY_MS);
      else if (reply.value) setMatched(reply.value.roomId);
      else setSince(performance.now());
    };
    socket.on("matched", setMatched).on("displaced", onDisplaced);
    void join();
    return () => {
      wanted = false;
      setSince(null);
      socket.off("matched", setMatched).off("displaced", onDisplaced);
      if (socket.connected) socket.emit("queue:leave", null, () => {});
    };
  }, [socket, state, queue, displaced]);

  // A tournament's match can also fall due while the player waits here.
  const awaited = useLobbyStatus()?.unfinished?.roomId;
  const roomId = matched ?? awaited;
  useEffect(() => {
    if (roomId) replacePage(roomPath(roomId));
  }, [roomId]);

  return { since, displaced, searchHere: () => setDisplaced(false) };
}

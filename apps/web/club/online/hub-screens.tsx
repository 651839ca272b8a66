import { PAIRED_RULES, type Queue, ratingRange } from "@playpath/game-core/cards/online";
import { DoorOpen, Globe, KeyRound, LogIn, Search, Swords, Trophy, X, Zap } from "lucide-react";
import { useSearchParams } from "next/navigation";
import { useTranslations } from "next-intl";
import { useEffect, useMemo, useState } from "react";
import { ClubButton, ClubLink, CodeField, charactersOf } from "@/club/frame/controls";
import { ClubPage, Panel } from "@/club/frame/page";
import { CardFan, Medal, Tile } from "@/club/frame/tile";
import { CLUB_PATHS, ONLINE_PATHS, queuePath, replacePage, roomPath } from "@/club/paths";
import { RuleChoices, SetupLayout, useOptions } from "@/club/setup/setup-layout";
import { useClub } from "@/club/store/club";
import { clockText, usePlayTime } from "@/kits/cards/match/play-time";
import { useOnChange } from "@/shared/browser/effects";
import { UNAVAILABLE } from "@/shared/realtime/connect";
import { useConnection, useLobbyStatus, useRequest } from "./connection";
import { ConnectionNotice, Notice, OnlinePage, useRuleWords } from "./online-page";
import { useReturnToMatch } from "./return-to-match";

const WAYS = [
  { way: "quick", to: queuePath("quick"), icon: Zap, colour: "bg-sea" },
  { way: "ranked", to: queuePath("ranked"), icon: Swords, colour: "bg-clay" },
  { way: "create", to: ONLINE_PATHS.create, icon: DoorOpen, colour: "bg-moss" },
  { way: "join", to: ONLINE_PATHS.join, icon: KeyRound, colour: "bg-plum" },
  { way: "tournaments", to: ONLINE_PATHS.tournaments, icon: Trophy, colour: "bg-ochre" },
] as const;

export function HubScreen() {
  const t = useTranslations("club.online");
  return (
    <OnlinePage showRating title={t("title")} lead={t("lead")} back={CLUB_PATHS.menu}>
      <div className="grid gap-4 md:max-h-152 md:grow md:grid-cols-2 md:gap-6">
        {WAYS.map(({ way, to, icon, colour }) => (
          <Tile
            key={way}
            to={to}
            title={t(`${way}.title`)}
            art={<Medal icon={icon} className={`${colour} text-card`} />}
            className="md:last:col-span-2"
          >
            {t(`${way}.lead`)}
          </Tile>
        ))}
      </div>
    </OnlinePage>
  );
}

export function OnlineTile() {
  const t = useTranslations("club.online");
  useReturnToMatch();
  return (
    <Tile
      to={ONLINE_PATHS.hub}
      title={t("title")}
      art={<Medal icon={Globe} className="max-w-16 bg-sea text-card" />}
    >
      {t("lead")}
    </Tile>
  );
}

export function CreateScreen() {
  const t = useTranslations("club.online");
  const rules = useOptions();
  const { ready, refusal, request } = useRequest({ throttled: t("create.tooMany") });
  const { boardSize, penalty, timeLimitMs, targetScore } = rules.options;
  const open = () =>
    request(
      (socket) =>
        socket.emitWithAck("private:open", { boardSize, penalty, timeLimitMs, targetScore }),
      ({ roomId }) => replacePage(roomPath(roomId)),
    );

  return (
    <OnlinePage title={t("create.title")} lead={t("create.lead")}>
      {refusal && <Notice>{refusal}</Notice>}
      <SetupLayout
        boardSize={boardSize}
        action={
          <ClubButton
            tone="brass"
            icon={DoorOpen}
            disabled={!ready}
            onActivate={open}
            className="min-h-20"
          >
            <span className="text-2xl">{t("create.open")}</span>
          </ClubButton>
        }
      >
        <RuleChoices {...rules} />
      </SetupLayout>
    </OnlinePage>
  );
}

export function JoinScreen() {
  const t = useTranslations("club.online");
  const linked = useSearchParams().get("code") ?? "";
  const [code, setCode] = useState(linked);
  const { ready, waiting, refusal, request } = useRequest({
    not_found: t("join.not_found"),
    throttled: t("join.throttled"),
  });
  const [isMissing, setMissing] = useState(false);
  const hasCode = charactersOf(code) !== "";

  function join(): void {
    setMissing(!hasCode);
    if (!hasCode || waiting) return;
    void request(
      (socket) => socket.emitWithAck("private:find", { code }),
      ({ roomId }) => replacePage(roomPath(roomId)),
    );
  }

  const connected = useConnection().state === "connected";
  useOnChange(connected, () => connected && hasCode && code === linked && join());

  return (
    <OnlinePage title={t("join.title")} lead={t("join.lead")}>
      <Panel className="mx-auto flex w-full max-w-2xl flex-col gap-4">
        <CodeField label={t("private.code")} value={code} onChange={setCode} onSubmit={join} />
        {isMissing && !hasCode && <Notice>{t("join.missing")}</Notice>}
        {refusal && <Notice>{refusal}</Notice>}
        <ClubButton tone="brass" icon={LogIn} disabled={!ready} onActivate={join}>
          {t("join.join")}
        </ClubButton>
      </Panel>
    </OnlinePage>
  );
}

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
  useOnChange(roomId, () => roomId && replacePage(roomPath(roomId)));

  return { since, displaced, searchHere: () => setDisplaced(false) };
}

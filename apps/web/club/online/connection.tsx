import { CROWDED, type Reply, type ReplyProblem } from "@playpath/game-core";
import { LOCK_OUT_MS } from "@playpath/game-core/cards";
import {
  GRACE_MS,
  type LobbyMessages,
  type LobbyNotices,
  type LobbyStatus,
  type PrivateRules,
  type RoomMessages,
  type RoomNotices,
} from "@playpath/game-core/cards/online";
import { Play, TriangleAlert } from "lucide-react";
import { useTranslations } from "next-intl";
import {
  type ComponentProps,
  createContext,
  type ReactNode,
  useContext,
  useEffect,
  useEffectEvent,
  useState,
} from "react";
import type { Socket } from "socket.io-client";
import * as z from "zod/mini";
import { ensurePlayer, entryAt, NO_SPACE, refusalOf } from "@/club/cloud/identity";
import { syncNow } from "@/club/cloud/sync";
import { ClubLink } from "@/club/frame/controls";
import { ClubPage, Panel } from "@/club/frame/page";
import { ONLINE_PATHS, replacePage, roomPath } from "@/club/paths";
import { ROOM_KEY } from "@/club/store/save";
import { connect, UNAVAILABLE } from "@/shared/realtime/connect";

type ClubSocket = Socket<RoomNotices & LobbyNotices, RoomMessages & LobbyMessages>;

interface Connection {
  readonly socket: ClubSocket | null;
  readonly state: "connecting" | "connected" | "unreachable" | "refused" | "crowded";
  /** The server has no space for new matches. */
  readonly isFull?: boolean;
}

const CONNECTING: Connection = { socket: null, state: "connecting" };
const ASK_AGAIN_MS = 5_000;

const ConnectionContext = createContext(CONNECTING);

export const useConnection = () => useContext(ConnectionContext);

/** One socket for all the online pages, so that going from one to the next drops nothing. */
export function OnlineConnection({ children }: { children: ReactNode }) {
  const [connection, setConnection] = useState(CONNECTING);
  useEffect(() => {
    let wanted = true;
    let retry: ReturnType<typeof setTimeout> | undefined;
    /** The server had no space to make this browser a player. */
    let isShutOut = false;

    function identify() {
      isShutOut = false;
      return ensurePlayer().catch((error) => {
        isShutOut = refusalOf(error) === NO_SPACE;
        throw error;
      });
    }

    function watch(socket: ClubSocket): ClubSocket {
      const show = (state: Connection["state"], isFull = isShutOut) =>
        wanted && setConnection({ socket, state, isFull });
      function onFailure(error?: Error & { data?: unknown }): void {
        if (socket.active) return void show("unreachable");
        const isCrowded = error?.data === CROWDED;
        show(isCrowded ? "crowded" : "refused");
        // Syncing replaces a player whom the server no longer knows.
        if (!isCrowded) void syncNow();
        retry = setTimeout(() => socket.connect(), ASK_AGAIN_MS);
      }
      return socket
        .on("connect", () => show("connected"))
        .on("full", (isFull) => show("connected", isFull))
        .on("disconnect", () => wanted && onFailure())
        .on("connect_error", onFailure)
        .on("probe", (answer) => answer());
    }

    const opening = connect<ClubSocket>("club", identify).then(watch, () =>
      setConnection({ socket: null, state: "unreachable" }),
    );
    return () => {
      wanted = false;
      clearTimeout(retry);
      void opening.then((socket) => socket?.close());
    };
  }, []);
  return <ConnectionContext value={connection}>{children}</ConnectionContext>;
}

type Question<Value> = (socket: ClubSocket) => Promise<Reply<Value>>;

const POLL_MS = 2_000;

const put = async <Value,>(socket: ClubSocket | null, question: Question<Value>) =>
  socket?.connected ? question(socket).catch(() => UNAVAILABLE) : UNAVAILABLE;

/** Keeps an answer fresh while connected. It is undefined until the first has come. */
export function usePolled<Value>(question: Question<Value>, wanted = true) {
  const { socket, state } = useConnection();
  const [value, setValue] = useState<Value>();
  const [asked, setAsked] = useState(0);
  const ask = useEffectEvent(() => put(socket, question));
  useEffect(() => {
    if (state !== "connected" || !wanted) return;
    let current = true;
    let timer: ReturnType<typeof setTimeout> | undefined;
    async function poll(): Promise<void> {
      const reply = await ask();
      if (!current) return;
      if (reply.ok) setValue(reply.value);
      timer = setTimeout(poll, POLL_MS);
    }
    void poll();
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [state, wanted, asked]);
  return { value, refresh: () => setAsked((count) => count + 1) };
}

/** For what a player asks by pressing something. `refusal` words the last refusal, if any. */
export function useRequest(wordsFor: Partial<Record<ReplyProblem, string>>) {
  const t = useTranslations("club.online.connection");
  const { socket, state } = useConnection();
  const [waiting, setWaiting] = useState(false);
  const [problem, setProblem] = useState<ReplyProblem | null>(null);
  async function request<Value>(question: Question<Value>, done: (value: Value) => void) {
    setWaiting(true);
    setProblem(null);
    const reply = await put(socket, question);
    setWaiting(false);
    if (reply.ok) done(reply.value);
    // The page's own notice says that the Club is full.
    else if (reply.problem !== "no_space") setProblem(reply.problem);
  }
  const refusal = problem && (wordsFor[problem] ?? t("failed"));
  return { ready: state === "connected" && !waiting, waiting, refusal, request };
}

export const useLobbyStatus = () =>
  usePolled((socket) => socket.emitWithAck("lobby:status", null)).value;

function MatchCall({ unfinished }: { unfinished: LobbyStatus["unfinished"] | undefined }) {
  const t = useTranslations("club.online.call");
  const which = unfinished?.kind === "tournament" ? "ready" : "unfinished";
  return (
    <div role="status" className="empty:absolute">
      {unfinished && (
        <Panel className="flex animate-rise-in flex-wrap items-center justify-between gap-4 border-4 border-space-gold">
          <p className="font-extrabold text-2xl">{t(which)}</p>
          <ClubLink scanFirst to={roomPath(unfinished.roomId)} tone="brass" icon={Play}>
            {t("go")}
          </ClubLink>
        </Panel>
      )}
    </div>
  );
}

interface OnlinePageProps extends ComponentProps<typeof ClubPage> {
  showRating?: boolean;
}

/** A page outside any room. It tells of a lost connection, and of a match that awaits the player. */
export function OnlinePage({ children, showRating, ...page }: OnlinePageProps) {
  const t = useTranslations("club.online");
  const status = useLobbyStatus();
  useReturnToMatch();
  const aside = showRating && status && (
    <p className="rounded-full bg-table-shade/45 px-4 py-2 font-bold text-lg">
      {t("rating", { rating: String(status.rating) })}
    </p>
  );
  return (
    <ClubPage back={ONLINE_PATHS.hub} aside={aside} {...page}>
      <ConnectionNotice />
      <MatchCall unfinished={status?.unfinished} />
      {children}
    </ClubPage>
  );
}

export function Notice({ children }: { children: ReactNode }) {
  return (
    <p
      role="alert"
      className="flex gap-3 rounded-base bg-attention-soft p-3 font-semibold text-attention"
    >
      <TriangleAlert aria-hidden className="shrink-0" />
      {children}
    </p>
  );
}

export function ConnectionNotice() {
  const t = useTranslations("club.online.connection");
  const { state, isFull } = useConnection();
  if (isFull) return <Notice>{t("full")}</Notice>;
  return state !== "connecting" && state !== "connected" && <Notice>{t(state)}</Notice>;
}

const NOTE_EVERY_MS = 5_000;
/** Longer than the grace period, which a restart of the server renews. */
const WORTH_RETURNING_MS = 4 * GRACE_MS;

const noteSchema = z.nullable(z.object({ roomId: z.string(), at: z.number() }));
const note = entryAt(ROOM_KEY, noteSchema, null);

export function forgetMatch(roomId: string): void {
  if (note.read()?.roomId === roomId) note.write(null);
}

/** Keeps a note that outlasts the tab. `atStake` is null until the room has been heard from. */
export function useRememberMatch(roomId: string, atStake: boolean | null): void {
  useEffect(() => {
    if (atStake === false) forgetMatch(roomId);
    if (!atStake) return;
    const write = () => note.write({ roomId, at: Date.now() });
    write();
    const timer = setInterval(write, NOTE_EVERY_MS);
    return () => clearInterval(timer);
  }, [roomId, atStake]);
}

/** A dropped player has only seconds to come back, so they are not left to find the way. */
export function useReturnToMatch(): void {
  useEffect(() => {
    const last = note.read();
    if (last && Date.now() - last.at < WORTH_RETURNING_MS) replacePage(roomPath(last.roomId));
  }, []);
}

/** A match's rules in one line. */
export function useRuleWords(): (rules: PrivateRules) => string {
  const t = useTranslations("club.online.rules");
  return ({ boardSize, targetScore, timeLimitMs, penalty }) =>
    [
      t("cards", { count: boardSize }),
      targetScore === null ? t("deck") : t("target", { count: targetScore }),
      timeLimitMs === null ? t("untimed") : t("minutes", { count: timeLimitMs / 60_000 }),
      t(`penalty.${penalty}`, { seconds: LOCK_OUT_MS / 1_000 }),
    ].join(" · ");
}

import { CROWDED, type Reply, type ReplyProblem } from "@playpath/game-core";
import type {
  LobbyMessages,
  LobbyNotices,
  RoomMessages,
  RoomNotices,
} from "@playpath/game-core/cards/online";
import { useTranslations } from "next-intl";
import {
  createContext,
  type ReactNode,
  useContext,
  useEffect,
  useEffectEvent,
  useState,
} from "react";
import type { Socket } from "socket.io-client";
import { ensurePlayer, NO_SPACE, refusalOf } from "@/club/cloud/identity";
import { syncNow } from "@/club/cloud/sync";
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

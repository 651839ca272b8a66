import type { Reply, ReplyProblem } from "@playpath/game-core";
import { useEffect, useEffectEvent, useState } from "react";
import { UNAVAILABLE } from "@/shared/realtime/connect";
import { type ClubSocket, useConnection } from "./connection";

type Question<Value> = (socket: ClubSocket) => Promise<Reply<Value>>;

const POLL_MS = 2_000;

const put = async <Value>(socket: ClubSocket | null, question: Question<Value>) =>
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

/** For what a player asks by pressing something. It keeps the reason for the last refusal. */
export function useRequest() {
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
  return { ready: state === "connected" && !waiting, waiting, problem, request };
}

export const useLobbyStatus = () =>
  usePolled((socket) => socket.emitWithAck("lobby:status", null)).value;

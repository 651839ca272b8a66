import { randomUUID } from "node:crypto";
import { type Delivery, LIVE_TIMING, type LiveCommand } from "@playpath/game-core";
import { z } from "zod";
import type { Peers } from "../nodes/peers";
import type { SocketOf } from "../sockets/channels";

const outcomeSchema = z.enum(["done", "late", "ignored"]);

interface Parcel {
  readonly id: string;
  readonly learnerId: string;
  readonly command: LiveCommand & { by: string };
}

const keyOf = (learnerId: string, playSessionId: string) => `${learnerId} ${playSessionId}`;

/** Takes a command to the one socket that is showing its play session, on whichever node. */
export function routeCommands(peers: Peers) {
  const showing = new Map<string, SocketOf<"devices">>();
  const shownBy = new WeakMap<SocketOf<"devices">, string>();
  const awaited = new Map<string, (delivery: Delivery) => void>();

  /** Says whether the socket is here. `answer` is called only if it answers in time. */
  function hand({ learnerId, command }: Parcel, answer: (delivery: Delivery) => void): boolean {
    const socket = showing.get(keyOf(learnerId, command.playSessionId));
    socket?.timeout(LIVE_TIMING.replyMs).emit("live:command", command, (silence, outcome) => {
      if (!silence) answer(outcomeSchema.safeParse(outcome).data ?? "undelivered");
    });
    return socket !== undefined;
  }

  const sendBack = peers.topic<[string, Delivery]>("delivered", ([id, delivery]) =>
    awaited.get(id)?.(delivery),
  );
  const sendOn = peers.topic<Parcel>("command", (parcel) =>
    hand(parcel, (delivery) => sendBack([parcel.id, delivery])),
  );

  function forget(socket: SocketOf<"devices">): void {
    const key = shownBy.get(socket);
    if (key && showing.get(key) === socket) showing.delete(key);
  }

  return {
    forget,
    /** After a reconnection the old socket lingers until its heartbeat fails, so the latest wins. */
    show(socket: SocketOf<"devices">, playSessionId: string): void {
      const key = keyOf(socket.data.actor.learnerId, playSessionId);
      if (shownBy.get(socket) === key) return;
      forget(socket);
      shownBy.set(socket, key);
      showing.set(key, socket);
    },
    /** A socket that is here may be such a leftover, so the other nodes are always asked too. */
    deliver: (learnerId: string, command: Parcel["command"]) =>
      new Promise<Delivery>((resolve) => {
        const parcel = { id: randomUUID(), learnerId, command };
        const timer = setTimeout(finish, LIVE_TIMING.replyMs, "undelivered");
        function finish(delivery: Delivery): void {
          clearTimeout(timer);
          awaited.delete(parcel.id);
          resolve(delivery);
        }
        awaited.set(parcel.id, finish);
        const isHere = hand(parcel, finish);
        if (peers.any()) sendOn(parcel);
        else if (!isHere) finish("undelivered");
      }),
  };
}

/** `expiresAt` is set at the press, so no delay on the way can part the two clicks. */
const repeats = (second: LiveCommand, first: LiveCommand) =>
  second.id !== first.id &&
  second.playSessionId === first.playSessionId &&
  JSON.stringify(second.order) === JSON.stringify(first.order) &&
  Math.abs(second.expiresAt - first.expiresAt) < LIVE_TIMING.doubleClickMs;

/** For one clinician's socket: the second half of a double click goes only if the first did not. */
export function withoutDoubleClicks() {
  let last: { command: LiveCommand; delivery: Promise<Delivery> } | undefined;
  return async (command: LiveCommand, deliver: () => Promise<Delivery>): Promise<Delivery> => {
    if (last && repeats(command, last.command) && (await last.delivery) === "done")
      return "ignored";
    last = { command, delivery: deliver() };
    return last.delivery;
  };
}

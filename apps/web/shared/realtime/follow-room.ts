import type { ReplyProblem } from "@playpath/game-core";
import { playTime } from "@playpath/game-core/cards";
import {
  type Outcome,
  patched,
  type RoomAction,
  type RoomMessages,
  type RoomNotices,
  type RoomPatch,
  type RoomUpdate,
  type RoomView,
} from "@playpath/game-core/cards/online";
import type { Socket } from "socket.io-client";
import { randomId } from "@/shared/api/random";
import { createListeners } from "@/shared/browser/listeners";
import { UNAVAILABLE } from "./connect";

const RETRY_MS = 1_000;
/** After these, a join is worth trying again. */
const PASSING: ReplyProblem[] = ["unavailable", "throttled", "no_space"];
/** After these, a command is not. */
const FINAL: ReplyProblem[] = ["invalid", "no_space"];

export type RoomSocket = Pick<
  Socket<RoomNotices, RoomMessages>,
  "connected" | "on" | "off" | "emit" | "emitWithAck"
>;

export interface FollowedRoom {
  /** Its times are on this page's `performance.now()`. Null until the first has arrived. */
  readonly view: RoomView | null;
  /** False while the view may be behind. */
  readonly live: boolean;
  readonly seat: number | null;
  readonly code: string | null;
  /** Why the room will not have this participant. */
  readonly turnedAway: Outcome | ReplyProblem | null;
}

function onOwnClock({ view, now }: RoomUpdate): RoomView {
  const shift = performance.now() - now;
  const own = (time: number | null) => (time === null ? null : time + shift);
  const { match, startsAt, seats } = view;
  return {
    ...view,
    startsAt: own(startsAt),
    seats: seats.map((seat) => ({ ...seat, until: own(seat.until) })),
    match: match && {
      ...match,
      clock: { ...match.clock, runningSince: own(match.clock.runningSince) },
    },
  };
}

/** Without a connection nobody knows whether the clock is running: it waits if the service is down. */
function withClockHeld(view: RoomView): RoomView {
  const { match } = view;
  if (!match) return view;
  const clock = { bankedMs: playTime(match.clock, performance.now()), runningSince: null };
  return { ...view, match: { ...match, clock } };
}

/** Keeps up with one room across dropped connections and restarts of the server. */
export function followRoom(socket: RoomSocket, roomId: string) {
  const listeners = createListeners();
  const unanswered = new Map<string, { action: RoomAction; answer(outcome: Outcome): void }>();
  let room: FollowedRoom = { view: null, live: false, seat: null, code: null, turnedAway: null };
  let latest: RoomUpdate | undefined;
  let following = true;
  let retry: ReturnType<typeof setTimeout> | undefined;

  function change(changes: Partial<FollowedRoom>): void {
    room = { ...room, ...changes };
    listeners.announce();
  }

  function newer(update: RoomUpdate): Partial<FollowedRoom> {
    if (update.roomId !== roomId || update.seq <= (latest?.seq ?? -1)) return {};
    latest = update;
    return { view: onOwnClock(update) };
  }

  function joinLater(): void {
    clearTimeout(retry);
    if (following) retry = setTimeout(join, RETRY_MS);
  }

  /** The same id goes with every try, so that the server acts on a command once. */
  async function deliver(id: string, action: RoomAction): Promise<void> {
    const command = { roomId, id, action };
    const reply = await socket.emitWithAck("room:command", command).catch(() => UNAVAILABLE);
    if (!reply.ok && !FINAL.includes(reply.problem)) return joinLater();
    if (following && reply.ok && reply.value.patch) hearPatch(reply.value.patch);
    unanswered.get(id)?.answer(reply.ok ? reply.value.outcome : "refused");
    unanswered.delete(id);
  }

  async function join(): Promise<void> {
    clearTimeout(retry);
    if (!socket.connected) return;
    const joining = { roomId, patches: true };
    const reply = await socket.emitWithAck("room:join", joining).catch(() => UNAVAILABLE);
    if (!following) return;
    if (!reply.ok) {
      return PASSING.includes(reply.problem) ? joinLater() : change({ turnedAway: reply.problem });
    }
    const { update, outcome, seat, code } = reply.value;
    if (!update) return change({ turnedAway: outcome });
    // The view that was held is set going again, even if nothing has happened since.
    const shown = update.seq === latest?.seq ? { view: onOwnClock(update) } : newer(update);
    change({ ...shown, live: true, seat, code, turnedAway: null });
    for (const [id, { action }] of unanswered) void deliver(id, action);
  }

  function hearPatch({ since, changes, ...update }: RoomPatch): void {
    if (update.roomId !== roomId || update.seq <= (latest?.seq ?? -1)) return;
    if (since === latest?.seq) hear({ ...update, view: patched(latest.view, changes) });
    else void join();
  }

  const hear = (update: RoomUpdate) => change(newer(update));
  const lose = () => change({ live: false, view: room.view && withClockHeld(room.view) });
  socket.on("connect", join).on("room", hear).on("patch", hearPatch).on("disconnect", lose);
  void join();

  return {
    state: () => room,
    subscribe: listeners.subscribe,
    /** Resolves once the server has saved it, however many connections that takes. */
    send: (action: RoomAction) =>
      new Promise<Outcome>((answer) => {
        const id = randomId();
        unanswered.set(id, { action, answer });
        if (room.live) void deliver(id, action);
      }),
    /** Asks for a seat again, after leaving one. */
    rejoin: (): void => void join(),
    /** To the room, this is a dropped connection. Send `leave` first to give up the seat. */
    part(): void {
      following = false;
      clearTimeout(retry);
      socket.off("connect", join).off("room", hear).off("patch", hearPatch).off("disconnect", lose);
      if (socket.connected) socket.emit("room:part", null, () => {});
    },
  };
}

export type RoomFollower = ReturnType<typeof followRoom>;

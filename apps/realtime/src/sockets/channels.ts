import type { EventEmitter } from "node:events";
import { type DeviceActor, isRefusal, type PlayerActor, type StaffActor } from "@playpath/clinic";
import { log } from "@playpath/clinic/telemetry";
import type {
  DeviceMessages,
  Reply,
  Replying,
  WatchedMessages,
  WatchedNotices,
  WatcherMessages,
  WatcherNotices,
} from "@playpath/game-core";
import type {
  GroupNotices,
  LobbyMessages,
  LobbyNotices,
  RoomMessages,
  RoomNotices,
} from "@playpath/game-core/cards/online";
import type { Namespace } from "socket.io";
import type { z } from "zod";

type Channel<Messages extends object, Notices extends object, Data> = Namespace<
  Messages,
  Notices,
  Record<string, never>,
  Data
>;

/** A namespace for each kind of participant, so that none can send another's messages. */
export interface Channels {
  readonly devices: Channel<
    DeviceMessages & RoomMessages & WatchedMessages,
    RoomNotices & GroupNotices & WatchedNotices,
    { actor: DeviceActor; assignmentId: string | null }
  >;
  readonly staff: Channel<
    RoomMessages & WatcherMessages,
    RoomNotices & WatcherNotices,
    { actor: StaffActor }
  >;
  readonly club: Channel<
    RoomMessages & LobbyMessages,
    RoomNotices & LobbyNotices,
    { actor: PlayerActor }
  >;
}

export type SocketOf<Name extends keyof Channels> = NonNullable<
  ReturnType<Channels[Name]["sockets"]["get"]>
>;

async function replyTo<Request, Value>(
  request: unknown,
  schema: z.ZodType<Request>,
  serve: (request: Request) => Promise<Value>,
): Promise<Reply<Value>> {
  const parsed = schema.safeParse(request);
  if (!parsed.success) {
    const [issue] = parsed.error.issues;
    const message = `${issue?.path.join(".") || "The message"}: ${issue?.message}`;
    return { ok: false, problem: "invalid", message: message.slice(0, 200) };
  }
  try {
    return { ok: true, value: await serve(parsed.data) };
  } catch (error) {
    if (isRefusal(error)) return { ok: false, problem: error.code, message: error.message };
    log.error({ err: error }, "A message could not be served");
    return { ok: false, problem: "unavailable", message: "The server cannot do that just now." };
  }
}

type AnswerTo<Message> = Message extends Replying<infer _Request, infer Value> ? Value : never;
type InTurn = (work: () => Promise<unknown>) => Promise<unknown>;

/** Adds listeners that check their message and answer it, and that nothing a client sends can crash. */
export const answering =
  <Messages>(socket: Pick<EventEmitter, "on">, inTurn: InTurn = (work) => work()) =>
  <Name extends keyof Messages & string, Request>(
    name: Name,
    schema: z.ZodType<Request>,
    serve: (request: Request) => Promise<AnswerTo<Messages[Name]>>,
  ) =>
    socket.on(name, async (message: unknown, reply: unknown) => {
      const answer = await replyTo(message, schema, (request) => inTurn(() => serve(request)));
      if (typeof reply === "function") reply(answer);
    });

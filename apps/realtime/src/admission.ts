import type { Participant, Service } from "@playpath/clinic";
import { counter, gauge } from "@playpath/clinic/telemetry";
import { NAMESPACES, SOCKET_LIMITS } from "@playpath/game-core";
import { RateLimiterMemory } from "rate-limiter-flexible";
import type { Namespace, Server, Socket } from "socket.io";
import { z } from "zod";
import type { Channels } from "./sockets";

const secretSchema = z.string().min(1).max(400);

const TOO_MANY = `A participant can send at most ${SOCKET_LIMITS.messagesASecond} messages a second.`;

const flooded = counter({
  name: "playpath_sockets_flooded_total",
  help: "Messages past a participant's limit, each of which closes its connection",
});

interface Door {
  /** The field of the handshake's `auth` that says who is asking. */
  readonly field: "credential" | "ticket";
  readonly refusal: string;
  find(secret: string): Promise<Participant | null>;
}

/** Socket.IO types a whole server at once, so each namespace is given its own types here. */
function guard<Channel>(namespace: Namespace, { field, refusal, find }: Door): Channel {
  const limiter = new RateLimiterMemory({ points: SOCKET_LIMITS.messagesASecond, duration: 1 });

  async function admit(socket: Socket): Promise<Error | undefined> {
    const secret = secretSchema.safeParse(socket.handshake.auth[field]).data;
    const actor = secret ? await find(secret) : null;
    if (!actor) return new Error(refusal);
    socket.data = { actor, assignmentId: null };
    socket.use((_message, next) => {
      limiter.consume(actor.id).then(
        () => next(),
        () => {
          flooded.inc();
          socket.emit("limit", TOO_MANY);
          socket.conn.close();
        },
      );
    });
    return undefined;
  }

  // Closing the transport, unlike a refusal, leaves the client to reconnect by itself.
  namespace.use((socket, next) => admit(socket).then(next, () => socket.conn.close()));
  return namespace as Channel;
}

/** Every socket of these channels has an actor, and is held to the limit on messages. */
export function openChannels(io: Server, service: Service, clubIsOpen: boolean): Channels {
  // No message is binary, and each attachment of one would have a limit on its size to itself.
  io.engine.on("connection", (line: Socket["conn"]) =>
    line.on("data", (data: unknown) => typeof data === "string" || line.close()),
  );
  gauge({
    name: "playpath_sockets",
    help: "Connected sockets",
    labelNames: ["participant"],
    collect() {
      for (const [participant, name] of Object.entries(NAMESPACES)) {
        this.set({ participant }, io.of(name).sockets.size);
      }
    },
  });
  return {
    devices: guard(io.of(NAMESPACES.device), {
      field: "credential",
      refusal: "This device has no working link.",
      async find(credential) {
        const device = await service.device(credential);
        return device?.kind === "device" ? device : null;
      },
    }),
    staff: guard(io.of(NAMESPACES.staff), {
      field: "ticket",
      refusal: "Sign in as a clinician to continue.",
      find: service.staffByTicket,
    }),
    club: guard(io.of(NAMESPACES.club), {
      field: "credential",
      refusal: clubIsOpen ? "The Club does not know this player." : "The Club is closed.",
      find: async (credential) => (clubIsOpen ? service.player(credential) : null),
    }),
  };
}

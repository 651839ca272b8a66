import type { IncomingHttpHeaders } from "node:http";
import type { Participant, Service } from "@playpath/clinic";
import { networkOf } from "@playpath/clinic/club-traffic";
import { counter, gauge } from "@playpath/clinic/telemetry";
import { CROWDED, NAMESPACES, SOCKET_LIMITS } from "@playpath/game-core";
import { RateLimiterMemory } from "rate-limiter-flexible";
import type { Namespace, Server, Socket } from "socket.io";
import { z } from "zod";
import type { Channels } from "./channels";
import { addressOf, type ClubTraffic } from "./club-traffic";

const secretSchema = z.string().min(1).max(400);

const TOO_MANY = `A participant can send at most ${SOCKET_LIMITS.messagesASecond} messages a second.`;

const flooded = counter({
  name: "playpath_sockets_flooded_total",
  help: "Messages past a participant's limit, each of which closes its connection",
});

const CLUB_IS_BUSY = "The Club is being sent more messages than it takes.";

interface Admission {
  /** The field of the handshake's `auth` that says who is asking. */
  readonly field: "credential" | "ticket";
  readonly refusal: string;
  find(secret: string, socket: Socket): Promise<Participant | null>;
  /** Says why there is no place for someone who is known. */
  seat?(socket: Socket, actor: Participant): string | undefined;
}

function closeFlooded(socket: Socket, reason: string): void {
  flooded.inc();
  socket.emit("limit", reason);
  socket.conn.close();
}

/** Socket.IO types a whole server at once, so each namespace is given its own types here. */
function guard<Channel>(namespace: Namespace, named: OnNamed, admission: Admission): Channel {
  const limiter = new RateLimiterMemory({ points: SOCKET_LIMITS.messagesASecond, duration: 1 });

  async function admit(socket: Socket): Promise<Error | undefined> {
    const secret = secretSchema.safeParse(socket.handshake.auth[admission.field]).data;
    const actor = secret ? await admission.find(secret, socket) : null;
    if (!actor) return new Error(admission.refusal);
    const crowded = admission.seat?.(socket, actor);
    if (crowded) return Object.assign(new Error(crowded), { data: CROWDED });
    named(socket.conn);
    socket.data = { actor, assignmentId: null };
    socket.use((_message, next) => {
      limiter.consume(actor.id).then(
        () => next(),
        () => closeFlooded(socket, TOO_MANY),
      );
    });
    return undefined;
  }

  // Closing the transport, unlike a refusal, leaves the client to reconnect by itself.
  namespace.use((socket, next) => admit(socket).then(next, () => socket.conn.close()));
  return namespace as Channel;
}

/** Every socket of these channels has an actor, and is held to the limit on messages. */
export function openChannels(
  io: Server,
  service: Service,
  { clubIsOpen, traffic }: { clubIsOpen: boolean; traffic: ClubTraffic },
): Channels {
  const named = limitConnections(io);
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
    devices: guard(io.of(NAMESPACES.device), named, {
      field: "credential",
      refusal: "This device has no working link.",
      async find(credential) {
        const device = await service.device(credential);
        return device?.kind === "device" ? device : null;
      },
    }),
    staff: guard(io.of(NAMESPACES.staff), named, {
      field: "ticket",
      refusal: "Sign in as a clinician to continue.",
      find: service.staffByTicket,
    }),
    club: guard(io.of(NAMESPACES.club), named, {
      field: "credential",
      refusal: clubIsOpen ? "The Club does not know this player." : "The Club is closed.",
      find: async (credential, socket) =>
        clubIsOpen ? traffic.inSeatingTurn(socket, () => service.player(credential)) : null,
      seat: (socket, { id }) => traffic.seat(socket, id, () => closeFlooded(socket, CLUB_IS_BUSY)),
    }),
  };
}

/**
 * CORS does not cover WebSockets, so another site's page is turned away here. A request without an
 * Origin is same-origin polling, or comes from no browser at all.
 */
export function isOwnOrigin(headers: IncomingHttpHeaders, publicUrl: string | undefined): boolean {
  const { origin } = headers;
  if (origin === undefined || origin === publicUrl) return true;
  return (
    URL.canParse(origin) && new URL(origin).host === (headers["x-forwarded-host"] ?? headers.host)
  );
}

type Connection = Socket["conn"];
/** Told of a connection that a namespace has admitted. */
type OnNamed = (connection: Connection) => void;

/** Connections that have not yet said whose they are. */
const MOST_UNNAMED = { address: 1_000, all: 4_000 };
/** A connection serves one participant, who may be refused and ask again. */
const MOST_JOIN_REQUESTS = 5;
/** Socket.IO's packet type for a request to join a namespace. */
const JOIN_REQUEST = "0";

/**
 * Bounds the connections that anyone can open, before a namespace has admitted them. The oldest
 * makes way, so that no crowd can shut out a learner's device, which is admitted at once.
 */
export function limitConnections(io: Server, most = MOST_UNNAMED): OnNamed {
  const unnamed = new Set<Connection>();
  const byNetwork = new Map<string, Set<Connection>>();
  const forgetters = new WeakMap<Connection, () => void>();

  function closeOldest([oldest]: Set<Connection>): void {
    if (!oldest) return;
    forgetters.get(oldest)?.();
    oldest.close(true);
  }

  io.engine.on("connection", (connection: Connection) => {
    const network = networkOf(addressOf(connection.request));
    const neighbours = byNetwork.get(network) ?? new Set();
    byNetwork.set(network, neighbours.add(connection));
    unnamed.add(connection);
    function forget(): void {
      unnamed.delete(connection);
      if (neighbours.delete(connection) && neighbours.size === 0) byNetwork.delete(network);
    }
    forgetters.set(connection, forget);
    connection.once("close", forget);
    if (neighbours.size > most.address) closeOldest(neighbours);
    if (unnamed.size > most.all) closeOldest(unnamed);

    let joinRequests = 0;
    connection.on("data", (data: unknown) => {
      // No message is binary, and each attachment of one would have a limit on its size to itself.
      if (typeof data !== "string") connection.close();
      else if (data.startsWith(JOIN_REQUEST) && ++joinRequests > MOST_JOIN_REQUESTS)
        connection.close();
    });
  });

  return (connection) => forgetters.get(connection)?.();
}

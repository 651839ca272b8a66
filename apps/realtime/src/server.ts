import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { Service } from "@playpath/clinic";
import { SOCKET_LIMITS } from "@playpath/game-core";
import type { Schedule } from "@playpath/game-core/cards/online";
import { Server } from "socket.io";
import { serveLobby } from "./club/lobby";
import { serveQueues } from "./club/queues";
import { meetPeers, NO_PEERS } from "./nodes/peers";
import type { ValkeyOptions } from "./nodes/valkey";
import { coverForLostNodes } from "./rooms/attendance";
import { startHost } from "./rooms/host";
import { inviteToGroups, serveRooms } from "./rooms/serve";
import { isOwnOrigin, openChannels } from "./sockets/admission";
import { type ClubSocketLimits, meterClub, watchClubSpace } from "./sockets/club-traffic";
import { recheckAccess } from "./sockets/polling";
import { announceStops, keepPresence, superviseLive } from "./supervision/relay";

/** The defaults take 45 s to notice that a device has gone. */
const HEARTBEAT_MS = 5_000;

interface Options {
  readonly service: Service;
  readonly port: number;
  readonly publicUrl?: string | undefined;
  readonly clubIsOpen?: boolean;
  readonly clubSockets?: ClubSocketLimits;
  readonly tournaments?: Schedule;
  /** Links this node to the others. */
  readonly valkey?: ValkeyOptions | undefined;
}

export async function startRealtime(options: Options) {
  const { service, port, publicUrl, clubIsOpen = true, tournaments = [] } = options;
  const http = createServer((request, response) => {
    if (request.url !== "/healthz") {
      response.writeHead(404).end();
      return;
    }
    service.ping().then(
      () => response.end("ok"),
      () => response.writeHead(503).end("The database does not answer."),
    );
  });
  const io = new Server(http, {
    serveClient: false,
    maxHttpBufferSize: SOCKET_LIMITS.bytes,
    pingInterval: HEARTBEAT_MS,
    pingTimeout: HEARTBEAT_MS,
    allowRequest: ({ headers }, answer) => answer(null, isOwnOrigin(headers, publicUrl)),
  });
  const valkey =
    options.valkey && (await (await import("./nodes/valkey")).linkToValkey(io, options.valkey));
  const meeting = valkey && (await meetPeers(io, valkey));
  const peers = meeting?.peers ?? NO_PEERS;
  const traffic = meterClub(options.clubSockets);
  const channels = openChannels(io, service, { clubIsOpen, traffic });
  const space = await watchClubSpace(channels, service.operator);
  const host = await startHost(service, peers);
  const node = { service, channels, peers, host, bounds: { ...traffic, space } };
  const caseloadWatchers = [serveRooms(node), superviseLive(node)];
  const stops = [
    host.stop,
    space.stop,
    coverForLostNodes(node),
    serveLobby(node, tournaments),
    serveQueues(node),
    inviteToGroups(node),
    announceStops(node),
    keepPresence(node),
    recheckAccess(channels, service.operator, caseloadWatchers),
  ];
  await once(http.listen(port, "127.0.0.1"), "listening");

  return {
    port: (http.address() as AddressInfo).port,
    async close(): Promise<void> {
      await Promise.all(stops.map((stop) => stop()));
      await meeting?.leave();
      await io.close();
      valkey?.close();
    },
  };
}

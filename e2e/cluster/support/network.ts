import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { setTimeout as delay } from "node:timers/promises";
import { openRandom } from "@playpath/game-core";

const PACKET_BYTES = 1_460;
/** Linux sends a packet again after the round trip and this much more, and then backs off. */
const RETRANSMIT_MS = 200;

interface Conditions {
  readonly roundTripMs: number;
  /** The share of packets that are lost, each way. */
  readonly loss: number;
}

/**
 * The network between the clients and the proxy. TCP hides a lost packet as a wait that holds up
 * all behind it, and that is what this imitates.
 */
export async function openNetwork(targetPort: number) {
  const ends = new Set<Socket>();
  const random = openRandom(20_261_225);
  let conditions: Conditions = { roundTripMs: 0, loss: 0 };
  let lost = 0;

  function journeyMs(): number {
    const { roundTripMs, loss } = conditions;
    let took = roundTripMs / 2;
    for (let wait = roundTripMs + RETRANSMIT_MS; random.next() < loss; wait *= 2) {
      took += wait;
      lost += 1;
    }
    return took;
  }

  function carry(from: Socket, to: Socket): void {
    let last = Promise.resolve();
    function send(arrive: () => void): void {
      const took = journeyMs();
      last = Promise.all([last, took > 0 && delay(took)]).then(arrive);
    }
    ends.add(from.setNoDelay());
    from.on("error", () => {});
    from.on("data", (bytes) => {
      for (let at = 0; at < bytes.length; at += PACKET_BYTES) {
        send(() => to.write(bytes.subarray(at, at + PACKET_BYTES)));
      }
    });
    from.on("close", () => {
      ends.delete(from);
      send(() => to.end());
    });
  }

  const server = createServer((client) => {
    const proxy = connect(targetPort, "127.0.0.1");
    carry(client, proxy);
    carry(proxy, client);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  /** Every connection breaks, with whatever was on its way. */
  function reset(): void {
    for (const end of ends) end.destroy();
  }
  return {
    port: (server.address() as AddressInfo).port,
    packetsLost: () => lost,
    become(next: Conditions): void {
      conditions = next;
    },
    reset,
    close(): void {
      server.close();
      reset();
    },
  };
}

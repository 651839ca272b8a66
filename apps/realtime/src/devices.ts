import type { Service } from "@playpath/clinic";
import { RateLimiterMemory } from "rate-limiter-flexible";
import { z } from "zod";
import type { DeviceSocket, RealtimeServer } from "./sockets";

const MESSAGES_A_SECOND = 20;

const handshakeSchema = z.object({ credential: z.string().max(200) });
const playingSchema = z.uuid().nullable();

/** Admits learners' devices by their credential, and notes what each says that it is playing. */
export function serveDevices(io: RealtimeServer, service: Service): void {
  const limiter = new RateLimiterMemory({ points: MESSAGES_A_SECOND, duration: 1 });

  async function admit(socket: DeviceSocket): Promise<Error | undefined> {
    const credential = handshakeSchema.safeParse(socket.handshake.auth).data?.credential;
    const device = credential ? await service.device(credential) : null;
    if (device?.kind !== "device") return new Error("This device has no working link.");
    socket.data = { deviceId: device.id, assignmentId: null };
    return undefined;
  }

  // Closing the transport, unlike a refusal, leaves the client to reconnect by itself.
  io.use((socket, next) => admit(socket).then(next, () => socket.conn.close()));

  io.on("connection", (socket) => {
    socket.use((_message, next) => {
      limiter.consume(socket.data.deviceId).then(
        () => next(),
        () => socket.conn.close(),
      );
    });
    socket.on("playing", (assignmentId) => {
      const parsed = playingSchema.safeParse(assignmentId);
      if (parsed.success) socket.data.assignmentId = parsed.data;
    });
  });
}

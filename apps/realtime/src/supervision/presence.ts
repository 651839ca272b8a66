import {
  type Operator,
  type PlayingDevice,
  PRESENCE_INTERVAL_MS,
  writePresence,
} from "@playpath/clinic";
import { z } from "zod";
import { repeat } from "../base/repeat";
import type { Channels } from "../sockets/channels";

const playingSchema = z.uuid().nullable();

const keyOf = ({ deviceId, assignmentId }: PlayingDevice) => `${deviceId} ${assignmentId}`;

/** Writes what each device says that it is playing, for the web app to read. */
export function keepPresence({ devices }: Channels, operator: Operator) {
  let written: PlayingDevice[] = [];

  devices.on("connection", (socket) =>
    socket.on("playing", (assignmentId) => {
      const parsed = playingSchema.safeParse(assignmentId);
      if (parsed.success) socket.data.assignmentId = parsed.data;
    }),
  );

  return repeat("Writing presence", PRESENCE_INTERVAL_MS, async () => {
    const playing = [...devices.sockets.values()].flatMap(({ data: { actor, assignmentId } }) =>
      assignmentId ? [{ deviceId: actor.id, assignmentId }] : [],
    );
    if (playing.length === 0 && written.length === 0) return;
    const still = new Set(playing.map(keyOf));
    const left = written.filter((before) => !still.has(keyOf(before)));
    await writePresence(operator, { playing, left });
    written = playing;
  });
}

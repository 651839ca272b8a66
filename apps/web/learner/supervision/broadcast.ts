import {
  type Delivery,
  LINES_A_FRAME,
  LIVE_TIMING,
  type LiveCommand,
  type LiveScene,
  type WatchedNotices,
} from "@playpath/game-core";
import type { DeviceSocket } from "@/learner/socket";
import { watchPlaces } from "@/shared/play/card-places";
import type { Runner } from "@/shared/play/runner";

interface Broadcast {
  readonly socket: DeviceSocket;
  readonly runner: Runner;
  scene(): LiveScene;
  /** Whether the learner could see the game, were it to resume. */
  inSight(): boolean;
}

/** Shows a play session to whoever is watching and takes their commands, until told to end. */
export function broadcast({ socket, runner, scene, inSight }: Broadcast): () => void {
  let sentScene = "";
  let sentEntries = 0;
  let sentAt = Number.NEGATIVE_INFINITY;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function sendIn(gapMs: number): void {
    clearTimeout(timer);
    timer = setTimeout(send, sentAt + gapMs - performance.now());
  }
  const sendSoon = () => sendIn(LIVE_TIMING.frameMs);
  const table = watchPlaces(sendSoon);

  function send(): void {
    if (!socket.connected) return;
    const { log, offers, ...now } = runner.supervised();
    const [current, unsent] = [scene(), log.slice(sentEntries, sentEntries + LINES_A_FRAME)];
    const described = JSON.stringify(current);
    const places = table.read();
    socket.emit("live:frame", {
      ...now,
      ...(places.length > 0 && { places }),
      scene: described === sentScene ? null : current,
      offers: offers.filter(({ name }) => name !== "resume" || inSight()),
      log: unsent,
    });
    sentScene = described;
    sentEntries += unsent.length;
    sentAt = now.at;
    sendIn(sentEntries < log.length ? LIVE_TIMING.frameMs : LIVE_TIMING.heartbeatMs);
  }

  /** A page that goes away never gets to end its game, and would seem to be out of touch. */
  function signOff(): void {
    const { ended, ...now } = runner.supervised();
    if (ended || !socket.connected) return;
    socket.emit("live:frame", { ...now, scene: null, offers: [], log: [], ended: "interrupted" });
  }

  function startOver(): void {
    sentScene = "";
    sentEntries = 0;
    sendSoon();
  }

  async function obey(given: LiveCommand & { by: string }): Promise<Delivery> {
    const { playSessionId, expiresAt, ...command } = given;
    if (playSessionId !== runner.id || performance.now() > expiresAt) return "undelivered";
    if (command.order.name === "resume" && !inSight()) return "ignored";
    return runner.command({ type: "command", ...command });
  }
  const answer: WatchedNotices["live:command"] = (given, reply) => void obey(given).then(reply);

  const unsubscribe = runner.subscribe(sendSoon);
  socket.on("live:watched", startOver).on("live:command", answer);
  addEventListener("pagehide", signOff);
  sendSoon();
  return () => {
    removeEventListener("pagehide", signOff);
    table.stop();
    clearTimeout(timer);
    unsubscribe();
    socket.off("live:watched", startOver).off("live:command", answer);
  };
}

import { randomUUID } from "node:crypto";
import { setTimeout as delay } from "node:timers/promises";
import { gauge } from "@playpath/clinic/telemetry";
import type { Server } from "socket.io";
import { repeat } from "../base/repeat";
import type { Valkey } from "./valkey";

export const BEAT_MS = 1_000;
/** Beats are counted, not seconds, so that a node that was frozen does not blame the others. */
const SILENT_BEATS = 5;
const ROLL_CALL_MS = 3_000;

/** Something that each node keeps telling the others about itself, so a lost message heals. */
export interface Shared<Value> {
  /** The latest from each node that is being heard. */
  others(): ReadonlyMap<string, Value>;
  /** Tells the others now, rather than at the next beat. */
  announce(): void;
}

/** The other realtime nodes. Any message may be lost, so none may be the only copy of anything. */
export interface Peers {
  /** Whether another node was already serving when this one started. */
  readonly wereFirst: boolean;
  /** Whether any other node is being heard. */
  any(): boolean;
  /** Whether this node has listened for long enough that silence means absence. */
  isSettled(): boolean;
  /** Gives the function that sends this kind of message to the others. */
  topic<Message>(name: string, hear: (message: Message) => void): (message: Message) => void;
  share<Value>(name: string, own: () => Value, onChange?: () => void): Shared<Value>;
}

export const NO_PEERS: Peers = {
  wereFirst: false,
  any: () => false,
  isSettled: () => false,
  topic: () => () => {},
  share: () => ({ others: () => new Map(), announce() {} }),
};

interface Subject {
  readonly values: Map<string, unknown>;
  announce(): void;
  onChange?: (() => void) | undefined;
}

/** Finds the other nodes through Socket.IO's adapter, and notices when one falls silent. */
export async function meetPeers(io: Server, valkey: Valkey) {
  // A node that has been cut off comes back as a new one, so that the others start afresh with it.
  let self = randomUUID();
  let goodBeats = 0;
  let isServing = false;
  let hasLeft = false;
  const silentFor = new Map<string, number>();
  const subjects: Subject[] = [];

  function forget(node: string): void {
    silentFor.delete(node);
    for (const { values, onChange } of subjects) if (values.delete(node)) onChange?.();
  }

  function topic<Message>(name: string, hear: (message: Message, from: string) => void) {
    io.on(name, (from: string, message: Message) => {
      if (!valkey.isUp()) return;
      const isNew = !silentFor.has(from);
      silentFor.set(from, 0);
      if (isNew) announceAll();
      hear(message, from);
    });
    return (message: Message): void => {
      if (valkey.isUp() && !hasLeft) io.serverSideEmit(name, self, message);
    };
  }
  let answerRollCall: (isServing: boolean) => void = () => {};
  const sayHere = topic<boolean>("here", (serves) => answerRollCall(serves));
  const sayGone = topic<null>("gone", (_nothing, node) => forget(node));

  function announceAll(): void {
    sayHere(isServing);
    for (const subject of subjects) subject.announce();
  }

  function share<Value>(name: string, own: () => Value, onChange?: () => void): Shared<Value> {
    const values = new Map<string, Value>();
    const tell = topic<Value>(name, (value, node) => {
      values.set(node, value);
      onChange?.();
    });
    let isDue = false;
    function announce(): void {
      if (isDue) return;
      isDue = true;
      setImmediate(() => {
        isDue = false;
        if (silentFor.size > 0) tell(own());
      });
    }
    subjects.push({ values, announce, onChange });
    return { others: () => values, announce };
  }

  valkey.onBreak(() => {
    [self, goodBeats] = [randomUUID(), 0];
    for (const node of silentFor.keys()) forget(node);
  });
  async function beat(): Promise<void> {
    await valkey.ping();
    if (!valkey.isUp()) return;
    goodBeats += 1;
    for (const [node, beats] of silentFor) {
      if (beats < SILENT_BEATS) silentFor.set(node, beats + 1);
      else forget(node);
    }
    announceAll();
  }
  gauge({
    name: "playpath_realtime_peers",
    help: "Other realtime nodes that this one hears through Valkey",
    collect() {
      this.set(silentFor.size);
    },
  });

  async function callTheRoll(): Promise<boolean> {
    const answered = new Promise<boolean>((resolve) => {
      answerRollCall = resolve;
    });
    await beat();
    const isAlone = (await io.of("/").adapter.serverCount()) <= 1;
    return !isAlone && Promise.race([answered, delay(ROLL_CALL_MS, false, { ref: false })]);
  }
  const wereFirst = await callTheRoll().catch(() => false);
  isServing = true;
  const stopBeating = repeat("Reaching Valkey", BEAT_MS, beat);
  const peers: Peers = {
    wereFirst,
    any: () => silentFor.size > 0,
    isSettled: () => goodBeats > SILENT_BEATS,
    topic,
    share,
  };
  return {
    peers,
    async leave(): Promise<void> {
      await stopBeating();
      sayGone(null);
      hasLeft = true;
    },
  };
}

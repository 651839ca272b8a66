import type { DeviceProgram } from "@playpath/clinic";
import type {
  AvatarName,
  Contact,
  Invitation,
  PlaySessionHeader,
  RecordedEvent,
  Summary,
} from "@playpath/game-core";
import type { DBSchema } from "idb";
import { createListeners } from "@/shared/browser/listeners";
import { Problem } from "@/shared/play/problem";
import { type Connection, connect } from "./connection";

export interface PairedLearner {
  readonly id: string;
  readonly avatar: AvatarName;
  readonly credential: string;
  /** Digests of the tokens and codes that open this learner here. */
  readonly links: readonly string[];
  /** The latest that was used, for an installed app to start with. Null once revoked. */
  readonly invitation: Invitation | null;
  /** Nothing may be played. */
  readonly revoked: boolean;
  /** Revoked because the clinic knows neither the credential nor the link, as after a restore. */
  readonly forgotten?: boolean;
  readonly pairedAt: number;
  /** Counts requests for the program, so that a slow answer cannot replace a newer one. */
  readonly lastRequest: number;
}

export interface Lease {
  readonly tab: string;
  /** On the wall clock, which is the only one that tabs share. */
  readonly renewedAt: number;
}

/** A play session on this device, kept until a fetched program is known to include all of it. */
export interface Sitting {
  readonly header: PlaySessionHeader;
  readonly learnerId: string;
  /** Start order on this device, which a change of its clock cannot upset. */
  readonly order: number;
  /** The last with the server before it began, by which it is dated. */
  readonly contact?: Contact | undefined;
  /** Of its events so far, with `ending`. */
  readonly summary: Summary;
  /** What to append if its tab dies. */
  readonly ending: readonly RecordedEvent[];
  /** Null once it has ended. */
  readonly lease: Lease | null;
  /** The number of the last entry that its journal wrote. */
  readonly lastEntry?: number;
}

interface Schema extends DBSchema {
  learners: { key: string; value: PairedLearner };
  programs: { key: string; value: { program: DeviceProgram; request: number; fetchedAt: number } };
  sittings: { key: string; value: Sitting; indexes: { learner: string } };
  outbox: { key: [string, number]; value: RecordedEvent };
  files: { key: string; value: Uint8Array<ArrayBuffer> };
}

export interface Store extends Connection<Schema> {
  /** Calls back after each change that this tab makes to learners, programs or play. */
  subscribe(listener: () => void): () => void;
  announce(): void;
}

/** A transaction completes only once it is on disk. */
export const STRICT = { durability: "strict" } as const;

export const eventsOf = (playSessionId: string) =>
  IDBKeyRange.bound([playSessionId, 0], [playSessionId, Number.POSITIVE_INFINITY]);

/** A program's content, with the learner's own board. */
export const contentOf = ({ releases, board }: DeviceProgram) =>
  board ? [...releases, board] : releases;

export const inStartOrder = (sittings: readonly Sitting[]) =>
  sittings.toSorted((a, b) => a.order - b.order);

export function openStore(): Store {
  if (typeof indexedDB === "undefined") throw new Problem("storage", "There is no IndexedDB");
  const connection = connect<Schema>("playpath", (db) => {
    db.createObjectStore("learners", { keyPath: "id" });
    db.createObjectStore("programs", { keyPath: "program.learner.id" });
    db.createObjectStore("sittings", { keyPath: "header.id" }).createIndex("learner", "learnerId");
    db.createObjectStore("outbox", { keyPath: ["playSessionId", "seq"] });
    db.createObjectStore("files");
  });
  return { ...connection, ...createListeners() };
}

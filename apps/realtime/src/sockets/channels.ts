import type { DeviceActor, PlayerActor, StaffActor } from "@playpath/clinic";
import type {
  DeviceMessages,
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
import type { Namespace, Socket } from "socket.io";

type NoMessages = Record<string, never>;

interface DeviceData {
  actor: DeviceActor;
  assignmentId: string | null;
}

type Devices = [
  DeviceMessages & RoomMessages & WatchedMessages,
  RoomNotices & GroupNotices & WatchedNotices,
  NoMessages,
  DeviceData,
];
type Staff = [
  RoomMessages & WatcherMessages,
  RoomNotices & WatcherNotices,
  NoMessages,
  { actor: StaffActor },
];
type Players = [
  RoomMessages & LobbyMessages,
  RoomNotices & LobbyNotices,
  NoMessages,
  { actor: PlayerActor },
];

type Channel<T extends Devices | Staff | Players> = Namespace<T[0], T[1], T[2], T[3]>;
type SocketOf<T extends Devices | Staff | Players> = Socket<T[0], T[1], T[2], T[3]>;

export type DeviceSocket = SocketOf<Devices>;
export type StaffSocket = SocketOf<Staff>;
export type PlayerSocket = SocketOf<Players>;

/** A namespace for each kind of participant, so that none can send another's messages. */
export interface Channels {
  readonly devices: Channel<Devices>;
  readonly staff: Channel<Staff>;
  readonly club: Channel<Players>;
}

import type { DeviceMessages } from "@playpath/game-core";
import type { Server, Socket } from "socket.io";

export interface SocketData {
  deviceId: string;
  assignmentId: string | null;
}

type NoMessages = Record<string, never>;

export type RealtimeServer = Server<DeviceMessages, NoMessages, NoMessages, SocketData>;
export type DeviceSocket = Socket<DeviceMessages, NoMessages, NoMessages, SocketData>;

import type { Activity, ActivityTypes } from "../activity";
import type { CommandInput, CommandOutcome, LogLine, Offer, Order } from "../supervision";
import type { StopReason } from "../vocabulary";
import type { AccessProfile } from "./access-profile";
import type { Replying } from "./realtime";
import { isCommand, type RecordedEvent } from "./run";

export const LIVE_TIMING = {
  /** The least time between frames: a quarter of what a socket may send. */
  frameMs: 200,
  /** A watched device sends a frame this often even when nothing has changed. */
  heartbeatMs: 2_000,
  staleMs: 5_000,
  /** A device drops an older command, a second before the relay calls it undelivered. */
  commandMs: 4_000,
  replyMs: 5_000,
  /** Two presses this close together are one double click. */
  doubleClickMs: 600,
} as const;

export const LINES_A_FRAME = 40;
export const MOST_WATCHED = 48;

/** What it takes to draw a play session's screen, other than its view. */
export interface LiveScene {
  readonly activity: string;
  readonly language: string;
  readonly settings: unknown;
  /** The checksums of the releases in play, which need not be the current ones. */
  readonly releases: readonly string[];
  readonly profile: AccessProfile;
  readonly width: number;
  readonly height: number;
}

export type LogEntry = { readonly seq: number } & (
  | LogLine
  | { readonly commandId: string; readonly order: Order; readonly trial: number | null }
);

/** Where a card lies before the learner. Rows count from the top and columns from the left, from 0. */
export interface CardPlace {
  readonly choice: number;
  readonly row: number;
  readonly column: number;
}

export interface LiveFrame {
  readonly playSessionId: string;
  /** The device's monotonic clock, which the view's times are on. */
  readonly at: number;
  /** Only when it has changed, or someone has begun to watch. */
  readonly scene: LiveScene | null;
  readonly view: unknown;
  readonly presentation: number | null;
  readonly offers: readonly Offer[];
  /** Absent while no cards are showing. */
  readonly places?: readonly CardPlace[];
  /** The entries not yet sent. The log starts again for each new watcher. */
  readonly log: readonly LogEntry[];
  readonly ended: StopReason | null;
}

export interface LiveCommand extends Omit<CommandInput, "type" | "by"> {
  readonly playSessionId: string;
  /** On the device's monotonic clock, so that no delay on the way can make it fire later. */
  readonly expiresAt: number;
}

export type Delivery = CommandOutcome | "undelivered";

export interface WatchedMessages {
  "live:frame": (frame: LiveFrame) => void;
}

export interface WatchedNotices {
  /** Sent on connecting, and whenever anyone starts or stops watching. */
  "live:watched": (watched: boolean) => void;
  /** Whether a clinician's stop for distress is in force. Sent on connecting, and on any change. */
  "live:stopped": (stopped: boolean) => void;
  "live:command": (command: LiveCommand & { by: string }, reply: (as: Delivery) => void) => void;
}

export interface WatcherMessages {
  /** Replaces the learners whom this socket watches, and gives those whom it may. */
  "live:watch": Replying<{ learnerIds: string[] }, string[]>;
  "live:command": Replying<LiveCommand & { learnerId: string }, Delivery>;
}

export interface WatcherNotices {
  "live:frame": (learnerId: string, frame: LiveFrame) => void;
  /** The clinician has left this learner's care team. */
  "live:barred": (learnerId: string) => void;
}

export function logEntryOf<T extends ActivityTypes>(
  activity: Activity<T>,
  event: RecordedEvent<T>,
): LogEntry | null {
  const { seq } = event;
  if (isCommand(event)) {
    const { id, order, trial } = event.payload;
    return { seq, commandId: id, order, trial };
  }
  const line = activity.supervision.line(event);
  return line && { seq, ...line };
}

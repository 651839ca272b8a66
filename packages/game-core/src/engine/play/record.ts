import type { ActivityEvent, ActivityTypes, Moment, TimedInput } from "../activity";
import type { ReleaseRef } from "../content/release";
import type { CommandInput } from "../supervision";
import type { Company } from "../vocabulary";

/** What is fixed when a play session begins. With its inputs, it replays the session exactly. */
export interface PlaySessionHeader<T extends ActivityTypes = ActivityTypes> {
  readonly id: string;
  readonly assignmentId: string;
  readonly assignmentRevision: number;
  readonly activity: string;
  readonly rulesVersion: number;
  readonly seed: number;
  readonly language: string;
  readonly settings: T["settings"];
  readonly progress: T["progress"];
  readonly manifest: readonly ReleaseRef[];
  readonly company: Company;
  /** Such play is recorded, but counts toward nothing. */
  readonly justTrying: boolean;
  readonly startedAt: string;
}

/** The part of a header that play itself depends on. */
export type RunStart<T extends ActivityTypes> = Pick<
  PlaySessionHeader<T>,
  "id" | "seed" | "settings" | "progress" | "startedAt"
>;

export type RunInput<T extends ActivityTypes> = TimedInput<T> | (CommandInput & Moment);

export type RecordedEvent<T extends ActivityTypes = ActivityTypes> = T["event"] &
  ActivityEvent & {
    readonly playSessionId: string;
    /** From 0, without gaps. */
    readonly seq: number;
    readonly deviceTime: string;
    /** The inputs since the event before. */
    readonly inputs: readonly RunInput<T>[];
  };

/** One moment on both clocks, in milliseconds since 1970: when a device last fetched a program. */
export interface Contact {
  readonly serverAt: number;
  readonly deviceAt: number;
}

/** Every batch repeats the header, so that batches can arrive in any order. */
export interface Upload {
  readonly playSession: PlaySessionHeader;
  readonly events: readonly RecordedEvent[];
  /** The device's clock at sending, from which the server learns how wrong that clock is. */
  readonly sentAt: string;
  /** The last before the play session began. The clock may have been changed since. */
  readonly contact?: Contact | undefined;
  /** The id that the learner had, if a restore lost them and they were added again. */
  readonly playedAs?: string;
}

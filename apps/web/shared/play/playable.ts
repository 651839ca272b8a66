import type {
  Activity,
  ActivityTypes,
  Hazard,
  Input,
  OpenRelease,
  PlaySessionHeader,
  Release,
  ReleaseKind,
  Strings,
} from "@playpath/game-core";
import type { ReactNode } from "react";
import type { AccessMode } from "@/shared/access/controls";
import type { Stage } from "@/shared/fit/frame-layout";
import type { OwnBoard } from "./board";
import type { RunnerState } from "./runner";

/** The releases of one program, verified as they are read. */
export interface ReleaseReader {
  open(kind: ReleaseKind, key: string): Promise<OpenRelease>;
  /** The address of a picture that is decoded and ready to show. */
  picture(release: Pick<Release, "key" | "files">, path: string): Promise<string>;
}

export interface ScreenProps<T extends ActivityTypes> {
  readonly view: T["view"];
  readonly content: T["content"];
  /** The address of each decoded picture and each recording, by its SHA-256. */
  readonly pictures: ReadonlyMap<string, string>;
  readonly ownBoard?: OwnBoard | undefined;
  send(input: Input<T>): void;
}

/** How an assignment looks in a menu. */
export interface Cover {
  readonly art: ReactNode;
  readonly caption: string;
}

/** How the learner is expected to answer, under which play is recorded until they first do. */
export type OpeningMode = AccessMode | "aac" | "observed";

export interface EndingProps<T extends ActivityTypes> {
  readonly summary: T["summary"];
  /** How the play session began. */
  readonly header: Pick<PlaySessionHeader<T>, "settings" | "progress" | "justTrying">;
  /** The shell's way home, and its word on whether the play has been sent. */
  readonly home: ReactNode;
  readonly footer: ReactNode;
  /** The button that reports a fall after the game is over. */
  readonly reportFall?: ReactNode;
}

export interface HeldProps<T extends ActivityTypes> {
  readonly settings: T["settings"];
  readonly back: ReactNode;
}

/** All that the shell knows of an activity. */
export interface Playable<T extends ActivityTypes = ActivityTypes> {
  readonly rules: Activity<T>;
  /** Its own file of strings, in English. They stand in for any that a locale lacks. */
  readonly strings?: Strings;
  /** Reads only what it shows, so that a menu need not wait for all of the content. */
  cover(settings: T["settings"], reader: ReleaseReader, language: string): Promise<Cover>;
  /** The SHA-256 of each picture and recording that its screen may ask for. */
  filesOf?(content: T["content"]): string[];
  /** The input for the press of Start. */
  begin(mode: OpeningMode): Input<T>;
  Screen(props: ScreenProps<T>): ReactNode;
  /** Names the screen that stands in place of play, if one does. A change of it must settle. */
  interruption(view: T["view"]): string | null;
  /** The input that opens a report of a fall, with no game around it. */
  readonly openReport?: Input<T>;
  /** Whether this view's choices can all be shown. Play does not begin unless its first can. */
  fits?(view: T["view"], stage: Stage, ownBoard: OwnBoard | undefined): boolean;
  /** Takes the place of the shell's plain ending. */
  Ending?(props: EndingProps<T>): ReactNode;
  /** Shown instead of Start while a concern holds the assignment. */
  Held?(props: HeldProps<T>): ReactNode;
  /** A shorter limit than the learner's on how long it may be played without the server. */
  offlineDays?(settings: T["settings"]): number;
  /** Brings to the device whatever else it needs offline. False if any is missing. */
  stock?(): Promise<boolean>;
}

/** An ending interrupts play in every activity, and so does a failure to save. */
export const interruptionOf = <T extends ActivityTypes>(
  playable: Playable<T>,
  state: RunnerState<T>,
) => (state.name === "playing" ? playable.interruption(state.view) : state.name);

/** What a menu knows of an activity before its code has loaded. Texts are keys of strings. */
export interface Listed {
  title(settings: object): string;
  /** That of its rules. A device holds play by it offline, whether or not it has their code. */
  readonly hazard: Hazard | null;
  readonly heldCaption?: string;
  /** Set if its screen has no supporter's panel. */
  readonly withoutPanel?: true;
  /** Set if it is played with the cards kit. A group draws its cards by these settings' `appearance`. */
  readonly usesCards?: true;
  /** Those strings in English: a new device shows its menu before any locale has arrived. */
  readonly untilLocalised?: Strings;
  load(): Promise<Playable>;
}

import type { Activity, ActivityTypes, Input } from "@playpath/game-core";
import type { ReactNode } from "react";
import type { AccessMode } from "@/features/access/controls";
import type { StringKey } from "./content/locale";
import type { Shelf } from "./content/shelf";

export interface ScreenProps<T extends ActivityTypes> {
  readonly view: T["view"];
  readonly content: T["content"];
  /** The address of each decoded picture, by its SHA-256. */
  readonly pictures: ReadonlyMap<string, string>;
  send(input: Input<T>): void;
}

/** How an assignment looks in a menu. */
export interface Cover {
  readonly art: ReactNode;
  readonly caption: string;
}

/** How the learner is expected to answer, under which play is recorded until they first do. */
export type OpeningMode = AccessMode | "aac" | "observed";

/** All that the shell knows of an activity. */
export interface Playable<T extends ActivityTypes = ActivityTypes> {
  readonly rules: Activity<T>;
  title(settings: T["settings"]): StringKey;
  /** Reads only what it shows, so that a menu need not wait for all of the content. */
  cover(settings: T["settings"], shelf: Shelf, language: string): Promise<Cover>;
  /** The input for the press of Start. */
  begin(mode: OpeningMode): Input<T>;
  Screen(props: ScreenProps<T>): ReactNode;
}

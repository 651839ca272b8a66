import type { LiveContent } from "@playpath/clinic";
import type { ActivityTypes } from "@playpath/game-core";
import type { LucideIcon } from "lucide-react";
import { type ComponentType, lazy, type ReactNode } from "react";
import type { Outputs } from "@/shared/api/trpc";
import type { Concept } from "@/shared/content/library";
import type { ActivityWording, EvidencePanelProps, Facts } from "@/shared/outcomes/wording";
import type { EditorProps } from "@/shared/plans/plan-form";
import type { MirrorProps } from "@/shared/preview/channel";
import type { PlaySessionProps } from "@/shared/results/play-session";
import type { ActivityResults } from "@/shared/results/results";

export type RecordedActivity = Outputs["history"]["get"]["playSession"]["activity"];

export interface AssignmentDescription {
  /** The game. */
  title: string;
  /** What it is played with. */
  subject: string;
  /** The settings worth seeing in a list. */
  facts: string[];
  /** What each level asks of the learner, lowest first. */
  levels: string[];
}

export interface LiveStatusProps {
  /** The supervisor's. */
  view: unknown;
}

export interface LiveCardProps extends LiveStatusProps {
  index: number;
  loaded: LiveContent;
}

/** What the staff pages need to show recorded play. The server has checked `settings`. */
export interface StaffRecord {
  useDescription: (settings: object) => AssignmentDescription;
  useWording(): ActivityWording;
  /** Puts into words an event that has a trial row. */
  useFacts(): (answer: never, labelOf: (conceptKey: string) => string) => Facts;
  /** One play session's figures and trials. Without it, its points and its exported trials. */
  PlaySessionView?: ComponentType<PlaySessionProps>;
}

/** What the staff pages need from an activity that can be assigned. */
export interface StaffActivity extends StaffRecord {
  /** Stands for its rules, where they are listed for review. */
  icon: LucideIcon;
  Thumbnail: ComponentType<{ settings: object }>;
  /** Says what of an assignment the learner's exclusions leave out, if anything. */
  Skipped?: ComponentType<{ learnerId: string; settings: object; className: string }>;
  Editor: ComponentType<EditorProps>;
  /** The library's concepts that play would show. Their sign-offs decide whether it is a pilot. */
  conceptsShown?: (settings: object, library: readonly Concept[]) => Iterable<string>;
  /** Renders nothing until there is play. Without it, a chart and a table of each measure. */
  Results?(props: { results: ActivityResults }): ReactNode;
  /** Its own panels on the evidence page: one that leads it, and any among the last. */
  EvidenceLead?(props: EvidencePanelProps): ReactNode;
  EvidencePanels?(props: EvidencePanelProps): ReactNode;
  /** The learner's screen, as a supervisor sees it. */
  Mirror: ComponentType<MirrorProps>;
  /** A line on how supervised play stands. */
  LiveStatus: ComponentType<LiveStatusProps>;
  /** One of the cards that a supervising clinician can record as the learner's choice. */
  LiveCard?: ComponentType<LiveCardProps>;
  /** A page on which staff try it with their own camera. */
  PlayTest?: ComponentType;
}

/** A mirror holds the game's own screen, so it is loaded only when it is shown. */
export const lazyMirror = <T extends ActivityTypes>(
  load: () => Promise<ComponentType<MirrorProps<T>>>,
) => lazy(async () => ({ default: (await load()) as ComponentType<MirrorProps> }));

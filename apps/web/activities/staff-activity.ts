import type { LiveContent } from "@playpath/clinic";
import type { ComponentType } from "react";
import type { Outputs } from "@/shared/api/trpc";
import type { Learner } from "@/staff/learner/learner-gate";
import type { PlanDestination, SavedPlan } from "@/staff/learner/programs/plan-destination";

export type Assignment = Outputs["programs"]["get"][number];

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

export interface EditorProps {
  /** Absent in a template, which is for any learner. */
  learner?: Learner;
  /** Absent when planning anew. */
  saved?: SavedPlan;
  /** The learner's assignment that follows the saved plan. */
  assignment?: Assignment;
  destination: PlanDestination;
}

export interface LiveStatusProps {
  /** The supervisor's. */
  view: unknown;
}

export interface LiveCardProps extends LiveStatusProps {
  index: number;
  loaded: LiveContent;
}

/** What the staff pages need from an activity. The server has checked `settings` by its schema. */
export interface StaffActivity {
  useDescription: (settings: object) => AssignmentDescription;
  Thumbnail: ComponentType<{ settings: object }>;
  /** Says what of an assignment the learner's exclusions leave out, if anything. */
  Skipped?: ComponentType<{ learnerId: string; settings: object; className: string }>;
  Editor: ComponentType<EditorProps>;
  /** Renders nothing until there is play. */
  Results: ComponentType<{ learnerId: string; timeZone: string }>;
  /** One play session's figures and trials. */
  PlaySessionView: ComponentType<{ learnerId: string; playSessionId: string }>;
  /** A line on how supervised play stands. */
  LiveStatus: ComponentType<LiveStatusProps>;
  /** One of the cards that a supervising clinician can record as the learner's choice. */
  LiveCard?: ComponentType<LiveCardProps>;
}

import type { Activity } from "../../engine/activity";
import { loadStringsFile } from "../../engine/content/loading";
import { nextDeadline } from "./deadlines";
import type { WalkEvent } from "./event-schema";
import type { WalkCommand } from "./input-schema";
import { advance, INITIAL_PROGRESS, type WalkProgress } from "./progress";
import type { WalkSettings } from "./settings-schema";
import { start, type WalkState } from "./state";
import { step } from "./step";
import { summarise, type WalkSummary } from "./summary";
import { supervision } from "./supervision";
import { view, type WalkView } from "./view";
import { STRINGS_FILE } from "./vocabulary";

export interface SpaceWalking {
  settings: WalkSettings;
  content: null;
  progress: WalkProgress;
  state: WalkState;
  input: WalkCommand;
  event: WalkEvent;
  view: WalkView;
  summary: WalkSummary;
}

export const spaceWalking: Activity<SpaceWalking> = {
  key: "space_walking",
  rulesVersion: 2,
  hazard: "fall",
  initialProgress: INITIAL_PROGRESS,
  exclude: (settings) => settings,
  loadContent: (request) => loadStringsFile(request, STRINGS_FILE),
  topLevel: ({ ceiling }) => ceiling,
  start,
  step,
  nextDeadline,
  view,
  supervision,
  summarise,
  advance,
};

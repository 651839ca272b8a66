import type { Activity } from "../../engine/activity";
import { loadStringsFile } from "../../engine/content/loading";
import type { SetEvent, SetInput, SetSettings } from "./schemas";
import { type SetState, start } from "./state";
import { nextDeadline, step } from "./step";
import { advance, INITIAL_PROGRESS, type SetProgress, type SetSummary, summarise } from "./summary";
import { supervision } from "./supervision";
import { type SetView, view } from "./view";

export interface SetTherapy {
  settings: SetSettings;
  content: null;
  progress: SetProgress;
  state: SetState;
  input: SetInput;
  event: SetEvent;
  view: SetView;
  summary: SetSummary;
}

export const setTherapy: Activity<SetTherapy> = {
  key: "set",
  rulesVersion: 2,
  hazard: null,
  initialProgress: INITIAL_PROGRESS,
  exclude: (settings) => settings,
  loadContent: (request) => loadStringsFile(request, "set.json"),
  topLevel: ({ highestRung }) => highestRung,
  start,
  step,
  nextDeadline,
  view,
  supervision,
  summarise,
  advance,
};

import type { PlaySession } from "@playpath/db";
import { INPUT_METHOD_OF } from "@playpath/game-core";
import { concepts } from "@playpath/game-core/concepts";
import {
  actOf,
  type ConceptEvent,
  conditionOf,
  outcomeOf,
  showsNode,
  standing,
  type TrialEvent,
} from "@playpath/game-core/language";
import {
  type ClaimEvent,
  isUnaided,
  type SetEvent,
  setTherapy,
  standingEvents,
} from "@playpath/game-core/set";
import { GROUP_ACTIVITY, type GroupEvent } from "@playpath/game-core/set/online";
import { spaceWalking, type WalkEvent } from "@playpath/game-core/space-walking";
import { isCounted } from "../../play/counted";
import { describeRound } from "../results/space-walking/rounds";
import { conceptCondition, rounded, setCondition } from "./condition-columns";
import type { Page, StoredEvent } from "./pages";
import { playTable, type Row } from "./play-columns";

const COLUMNS = [
  "event",
  "device_time_utc",
  "kind",
  "counts",
  "trial",
  "attempt",
  "retry",
  "taken_back",
  "first_exposure",
  "outcome",
  "chance",
  "latency_ms",
  "level",
  "input_method",
  "response_mode",
  "concept",
  "node",
  "node_shown",
  "task",
  "field_size",
  "instruction_form",
  "named_aloud",
  "own_photo",
  "own_board",
  "language",
  "target",
  "choices",
  "target_index",
  "response",
  "prompt_level",
  "replays",
  "clinician_override",
  "hints",
  "opponent",
  "opponent_pace",
  "broken_attributes",
  "direction",
] as const;

type Trial = Row<typeof COLUMNS>;

const eventsOf = <Event>(play: PlaySession, page: Page) =>
  page.eventsOf(play) as readonly (Event & StoredEvent)[];

function conceptKind({ detail: { template } }: TrialEvent) {
  if (template === "natural_routine") return "use";
  return template === "probe" ? "probe" : "teaching";
}

function conceptTrials(play: PlaySession, page: Page): Trial[] {
  const events = eventsOf<ConceptEvent>(play, page);
  const kept = standing(events).filter((event) => event.kind === "trial");
  return events.flatMap((event) => {
    if (event.kind !== "trial") return [];
    const { payload, detail } = event;
    const kind = conceptKind(event);
    const condition = conditionOf(event);
    const place = kept.indexOf(event);
    const firstExposure = page.exposures.get(play.id)?.[place]?.firstExposure;
    const scores = { teaching: payload.attempt === 1, probe: firstExposure === true, use: true };
    return {
      event: event.seq,
      device_time_utc: event.deviceTime,
      kind,
      counts: isCounted(play) && place >= 0 && scores[kind],
      trial: detail.trial,
      attempt: payload.attempt,
      retry: payload.attempt > 1,
      taken_back: place < 0,
      first_exposure: firstExposure,
      outcome: kind === "use" ? actOf(event) : outcomeOf(event),
      chance: kind === "use" ? null : rounded(1 / condition.fieldSize),
      latency_ms: payload.latency_ms,
      response_mode: payload.response_mode,
      concept: payload.concept_key,
      node: payload.node_key,
      node_shown: showsNode(event),
      language: payload.language,
      target: payload.stimulus_asset_key,
      choices: payload.choice_asset_keys.join(" "),
      target_index: payload.target_index,
      response: payload.raw_response,
      prompt_level: payload.prompt_level,
      replays: detail.replays,
      clinician_override: payload.clinician_override,
      ...conceptCondition(condition),
    };
  });
}

function claimOutcome({ kind, payload }: ClaimEvent) {
  if (kind === "opponent_claim") return "no_response";
  if (!payload.correct) return "wrong";
  return isUnaided(payload) ? "independent" : "prompted";
}

function setTrials(play: PlaySession, page: Page): Trial[] {
  const events = eventsOf<SetEvent>(play, page);
  const kept = new Set(standingEvents(events));
  return events.flatMap((event) => {
    if (event.kind !== "claim" && event.kind !== "opponent_claim") return [];
    const { payload } = event;
    return {
      event: event.seq,
      device_time_utc: event.deviceTime,
      kind: "set",
      counts: isCounted(play) && kept.has(event) && payload.attempt === 1,
      trial: payload.board,
      attempt: payload.attempt,
      retry: payload.attempt > 1,
      taken_back: !kept.has(event),
      outcome: claimOutcome(event),
      chance: rounded(payload.chance),
      latency_ms: payload.latencyMs,
      response_mode: payload.mode,
      prompt_level: payload.prompt ?? "independent",
      hints: payload.hints,
      broken_attributes: payload.broken.join(" "),
      ...setCondition({ ...payload, inputMethod: INPUT_METHOD_OF[payload.mode] }),
    };
  });
}

function walkTrials(play: PlaySession, page: Page): Trial[] {
  const { level } = describeRound(play).condition;
  return eventsOf<WalkEvent>(play, page).flatMap((event) => {
    if (event.kind !== "step" && event.kind !== "head_turn") return [];
    const { direction, input, totalMs, unbroken } = event.payload;
    return {
      event: event.seq,
      device_time_utc: event.deviceTime,
      kind: event.kind,
      counts: isCounted(play),
      outcome: "complete",
      // The charts leave out the time of a movement during which the clock stopped.
      latency_ms: unbroken ? totalMs : null,
      level,
      input_method: input,
      direction,
    };
  });
}

const groupTrials = (play: PlaySession, page: Page): Trial[] =>
  eventsOf<GroupEvent>(play, page).flatMap((event) => {
    if (event.kind !== "claim") return [];
    return {
      event: event.seq,
      device_time_utc: event.deviceTime,
      kind: "group",
      counts: isCounted(play),
      outcome: event.payload.correct ? "right" : "wrong",
      latency_ms: event.payload.latencyMs,
      broken_attributes: event.payload.broken.join(" "),
    };
  });

const TRIALS: Record<string, (play: PlaySession, page: Page) => Trial[]> = {
  [concepts.key]: conceptTrials,
  [setTherapy.key]: setTrials,
  [spaceWalking.key]: walkTrials,
  [GROUP_ACTIVITY]: groupTrials,
};

/** Every response that was recorded. `counts` marks those that the figures are taken from. */
export const trialsCsv = playTable({
  columns: COLUMNS,
  needsEvents: true,
  rowsOf: (play, page) => TRIALS[play.activity]?.(play, page) ?? [],
});

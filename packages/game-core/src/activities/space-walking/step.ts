import type { CommonInput, Moment } from "../../engine/activity";
import { readClock } from "./clock";
import { catchUp } from "./deadlines";
import { endPlay } from "./ending";
import { eventOf } from "./events";
import { openIncident, reportIncident, stopAroundIncident, withdrawIncident } from "./incident";
import type { WalkCommand } from "./input-schema";
import { abandon, comeBack, confirm, goOut } from "./moves";
import { countDown, find, lose, lossBegan, pause } from "./running";
import { andThen, type Change, quietly, type WalkState } from "./state";
import type { Rating } from "./vocabulary";

type TimedCommand = (WalkCommand | CommonInput) & Moment;

/** Play goes no further while a report of a fall is open. */
const AWAIT_REPORT: ReadonlySet<TimedCommand["type"]> = new Set([
  "begin",
  "space_cleared",
  "adult_present",
  "rate",
  "ready",
  "resume",
]);

function rate(state: WalkState, rating: Rating | null, at: number): Change {
  const { phase, settings, ending, askingAdult } = state;
  if (phase !== "rating_before" && phase !== "rating_after") return quietly(state);
  if (rating === null && !askingAdult) return quietly({ ...state, askingAdult: true });
  const when = phase === "rating_before" ? "before" : "after";
  const dizzy = rating !== null && rating > settings.symptomLimit;
  const events = [eventOf("rating", { when, rating, ...(askingAdult && { byAdult: true }) })];
  return andThen({ state: { ...state, askingAdult: false }, events }, (rated) =>
    dizzy || ending
      ? endPlay(rated, ending ?? "distress", dizzy ? "symptoms" : null, at)
      : quietly({ ...rated, phase: "set_up" }),
  );
}

function apply(state: WalkState, input: TimedCommand): Change {
  const { phase, clock, lostAt, tracking } = state;
  const { at } = input;
  const ignore = quietly(state);
  const watched = state.input === "camera" && state.ending === null;
  if (state.incident && AWAIT_REPORT.has(input.type)) return ignore;

  switch (input.type) {
    case "tick":
      return ignore;
    case "begin":
      if (phase !== "new") return ignore;
      return { state: { ...state, phase: "space" }, events: [eventOf("plan", state.plan)] };
    case "space_cleared":
      return phase === "space" ? quietly({ ...state, phase: "adult" }) : ignore;
    case "adult_present":
      if (phase !== "adult") return ignore;
      return { state: { ...state, phase: "rating_before" }, events: [eventOf(input.type, {})] };
    case "rate":
      return rate(state, input.rating, at);
    case "ready":
      if (phase !== "set_up" && phase !== "paused") return ignore;
      return {
        state: countDown({ ...state, input: input.input, lostAt: null }, at),
        events: [eventOf("set_up", { input: input.input, thresholds: input.thresholds })],
      };
    case "out":
      return goOut(state, input.movement, input.by, at);
    case "back":
      return comeBack(state, input.movement, input.by, at);
    case "abandoned":
      return abandon(state);
    case "confirm":
      return confirm(state, input.cue, at);
    case "moving":
      return clock.since === null ? ignore : quietly({ ...state, movedMs: readClock(clock, at) });
    case "lost":
      return watched && lostAt === null ? quietly(lose(state, lossBegan(at, input.agoMs))) : ignore;
    case "found":
      return watched && lostAt !== null ? quietly(find(state, at)) : ignore;
    case "frames": {
      if (!watched || phase !== "round") return ignore;
      const frames = tracking.frames + input.frames;
      const tracked = tracking.tracked + Math.min(input.tracked, input.frames);
      return quietly({ ...state, tracking: { ...tracking, frames, tracked } });
    }
    case "pause":
      if (phase !== "round" && phase !== "countdown") return ignore;
      return quietly(pause(state, "asked", at));
    case "resume":
      return phase === "paused" ? quietly(countDown(state, at)) : ignore;
    case "incident_opened":
      return openIncident(state, at);
    case "incident_closed":
      return withdrawIncident(state, at);
    case "incident":
      return reportIncident(state, input.concern, at);
    case "stop":
      return stopAroundIncident(state, input.reason, at);
  }
}

export function step(state: WalkState, input: TimedCommand): Change {
  if (state.phase === "ended") return quietly(state);
  const now = input.type === "lost" ? lossBegan(input.at, input.agoMs) : input.at;
  return andThen(catchUp(state, now, input.type === "tick"), (current) => apply(current, input));
}

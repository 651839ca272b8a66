import type { Activity, ActivityEvent, CommonInput, Moment } from "../../engine/activity";
import { loadStringsFile } from "../../engine/content/loading";
import { activityStringsFile } from "../../engine/content/release";
import { type LogLine, levelOffer, type Offer, type Order } from "../../engine/supervision";
import { eventOf, isKitEvent } from "./events";
import type { GameTypes, MovementGame } from "./game";
import { catchUp, countDown, deadlineOf, find, lose, lossBegan, pause, takeTurn } from "./round";
import { openIncident, rate, reportIncident, stopAroundIncident, withdrawIncident } from "./safety";
import type { MovementCommand, MovementEvent } from "./schemas";
import {
  andThen,
  type Change,
  isBeforeSetUp,
  type MovementState,
  type MovementView,
  quietly,
  readClock,
  start,
  view,
} from "./state";
import { type MovementSummary, summarise } from "./summary";

type TimedCommand = (MovementCommand | CommonInput) & Moment;

/** Play goes no further while a report of a fall is open. */
const AWAIT_REPORT: ReadonlySet<TimedCommand["type"]> = new Set([
  "begin",
  "space_cleared",
  "adult_present",
  "rate",
  "ready",
  "resume",
]);

function apply(rules: MovementGame, state: MovementState, input: TimedCommand): Change {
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
    case "moving":
      return clock.since === null ? ignore : quietly({ ...state, movedMs: readClock(clock, at) });
    case "lost":
      return watched && lostAt === null
        ? quietly(lose(rules, state, lossBegan(at, input.agoMs)))
        : ignore;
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
    default: {
      const time = { clockMs: readClock(clock, at), running: clock.since !== null };
      return takeTurn(state, rules.play(state, input, time), at);
    }
  }
}

function step(rules: MovementGame, state: MovementState, input: TimedCommand): Change {
  if (state.phase === "ended") return quietly(state);
  const now = input.type === "lost" ? lossBegan(input.at, input.agoMs) : input.at;
  return andThen(catchUp(rules, state, now, input.type === "tick"), (current) =>
    apply(rules, current, input),
  );
}

function offers(rules: MovementGame, state: MovementState): Offer[] {
  const { phase, clock, plan, nextLevel, settings } = state;
  if (phase === "new" || phase === "ended") return [];
  // No movement is made while the clock stands still.
  const cued = phase === "round" && clock.since !== null ? rules.orders : [];
  return [
    ...cued.map((name): Offer => ({ name, forTrial: true })),
    ...(plan.assessment ? [] : [levelOffer(nextLevel ?? plan.level, settings.ceiling)]),
  ];
}

function obey(rules: MovementGame, state: MovementState, order: Order, at: number): Change {
  if (order.name !== "level") {
    return takeTurn(state, rules.obey(state, order, readClock(state.clock, at)), at);
  }
  const level = Number(order.chosen[0]);
  if (!isBeforeSetUp(state.phase)) return quietly({ ...state, nextLevel: level });
  const plan = rules.planAt(level, state.settings, state.plan.playSessionId);
  return { state: { ...state, plan }, events: [eventOf("plan", plan)] };
}

function line(rules: MovementGame, event: ActivityEvent): LogLine | null {
  if (!isKitEvent(event)) return rules.line(event);
  const { kind, payload } = event;
  if (kind === "plan") return { what: "level", subject: payload.level };
  if (kind === "round") return { what: "round_over" };
  return kind === "rating" ? { what: "rating", subject: payload.rating ?? "unsure" } : null;
}

/** The types of the activity that the kit makes of a game. */
export interface MovementActivity<G extends GameTypes = GameTypes> {
  settings: G["settings"];
  content: null;
  progress: G["progress"];
  state: MovementState<G>;
  input: MovementCommand | G["input"];
  event: MovementEvent<G["plan"]> | G["event"];
  view: MovementView & G["view"];
  summary: MovementSummary<G["plan"]> & G["figures"];
}

/** Puts a game's round between the safety checks and the last rating, with the kit's events. */
export function movementRules<G extends GameTypes>(
  game: MovementGame<G>,
  progress: Pick<Activity<MovementActivity<G>>, "initialProgress" | "advance">,
): Activity<MovementActivity<G>> {
  const rules: MovementGame = game;
  const kit: Omit<Activity<MovementActivity>, keyof typeof progress> = {
    key: rules.key,
    rulesVersion: rules.rulesVersion,
    hazard: "fall",
    exclude: (settings) => settings,
    loadContent: (request) => loadStringsFile(request, activityStringsFile(rules.key)),
    topLevel: ({ ceiling }) => ceiling,
    start: (opening) => start(rules, opening),
    // Whatever is not the kit's own falls through to the game.
    step: (state, input) => step(rules, state, input as TimedCommand),
    nextDeadline: (state) => deadlineOf(rules, state)?.at ?? null,
    view: (state) => view(rules, state),
    supervision: {
      trial(state) {
        const { cue } = view(rules, state);
        return cue && { presentation: cue.number, number: cue.number };
      },
      offers: (state) => offers(rules, state),
      obey: (state, order, { at }) => obey(rules, state, order, at),
      line: (event) => line(rules, event),
    },
    summarise: (events) => summarise(rules, events),
  };
  // The kit hands back whatever is the game's own just as the game gave it.
  return { ...kit, ...progress } as Activity<MovementActivity<G>>;
}

// "More": press the card with more dots. It is the smallest whole activity, and only tests register it.
import type { Activity, Progress, Step, Summary } from "../../engine/activity";
import { assessmentMark, type GoalPlay, isAssessment } from "../../engine/play/goal-play";
import type { CommandEvent } from "../../engine/play/record-schema";
import { openRandom } from "../../engine/random";
import type { StopReason } from "../../engine/vocabulary";

export interface Answer {
  readonly trial: number;
  readonly dots: readonly number[];
  readonly correct: boolean;
  readonly assessment: boolean;
}

interface Table {
  readonly phase: "ready" | "playing" | "paused" | "ended";
  readonly trial: number;
  readonly trials: number;
  /** On each of the two cards. */
  readonly dots: readonly number[];
}

type Event<Kind, Payload> = { kind: Kind; version: 1; payload: Payload; detail: object };

export interface More {
  settings: { trials: number; goal?: GoalPlay | undefined };
  content: null;
  progress: Progress;
  state: Table & { assessment: boolean; seed: number };
  input: { type: "begin" } | { type: "choose"; card: number };
  event: Event<"trial", Answer> | Event<"stop", { reason: StopReason }> | CommandEvent;
  view: Table;
  summary: Summary & { right: number };
}

const deal = (seed: number, trial: number) =>
  openRandom(seed + trial)
    .shuffle([1, 2, 3, 4, 5])
    .slice(0, 2);

const stop = (state: More["state"], reason: StopReason): Step<More> => ({
  state: { ...state, phase: "ended" },
  events: [{ kind: "stop", version: 1, payload: { reason }, detail: {} }],
});

function choose(state: More["state"], card: number): Step<More> {
  const { trial, trials, dots, assessment, seed } = state;
  const correct = dots[card] === Math.max(...dots);
  const payload = { trial, dots, correct, assessment };
  const next =
    trial === trials
      ? stop(state, "completed")
      : { state: { ...state, trial: trial + 1, dots: deal(seed, trial + 1) }, events: [] };
  return { ...next, events: [{ kind: "trial", version: 1, payload, detail: {} }, ...next.events] };
}

export const more: Activity<More> = {
  key: "example",
  rulesVersion: 1,
  hazard: null,
  initialProgress: { level: null },
  exclude: (settings) => settings,
  loadContent({ language, find }) {
    const locale = find("locale", language);
    return locale
      ? { ok: true, value: { content: null, releases: [locale] } }
      : { ok: false, problem: [{ code: "missing_release", release: language, subject: "locale" }] };
  },
  topLevel: () => null,
  start: ({ settings, seed }) => ({
    seed,
    assessment: isAssessment(settings),
    phase: "ready",
    trial: 1,
    trials: settings.trials,
    dots: deal(seed, 1),
  }),
  step(state, input) {
    const { phase } = state;
    const become = (next: Table["phase"]) => ({ state: { ...state, phase: next }, events: [] });
    if (input.type === "stop" && phase !== "ended") return stop(state, input.reason);
    if (input.type === "begin" && phase === "ready") return become("playing");
    if (input.type === "resume" && phase === "paused") return become("playing");
    if (input.type === "pause" && phase === "playing") return become("paused");
    if (input.type === "choose" && phase === "playing") return choose(state, input.card);
    return { state, events: [] };
  },
  nextDeadline: () => null,
  view: ({ phase, trial, trials, dots }) => ({ phase, trial, trials, dots }),
  supervision: {
    trial: ({ phase, trial }) =>
      phase === "playing" ? { presentation: trial, number: trial } : null,
    offers: () => [],
    obey: (state) => ({ state, events: [] }),
    line: ({ kind, payload }) =>
      kind === "trial"
        ? { what: payload.correct ? "independent" : "wrong", trial: payload.trial }
        : null,
  },
  summarise(events) {
    const answers = events.flatMap(({ kind, payload }) => (kind === "trial" ? payload : []));
    return {
      stopReason: events.find((event) => event.kind === "stop")?.payload.reason ?? null,
      trials: answers.length,
      right: answers.filter(({ correct }) => correct).length,
      ...assessmentMark(answers.some(({ assessment }) => assessment)),
    };
  },
  advance: (progress) => progress,
};

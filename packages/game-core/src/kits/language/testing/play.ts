import type { Input } from "../../../engine/activity";
import { describeProblem } from "../../../engine/content/problem";
import type { OpenRelease } from "../../../engine/content/release";
import type { ResponseMode } from "../../../engine/play/responses";
import type { RecordedEvent, RunStart } from "../../../engine/play/run";
import { startRun, stepRun } from "../../../engine/play/run";
import { simulatedPlaySessionId, simulatePlay } from "../../../engine/play/simulate";
import { guaranteed } from "../../../engine/result";
import { defaultSettings, type LanguageGame, languageRules } from "../rules";
import type { ConceptSettings } from "../schemas";
import { type Ability, conceptLearner } from "../simulated-learners";
import { testLibrary } from "./library";

export const rules = languageRules({ key: "language", rulesVersion: 1 });

interface Options extends Partial<ConceptSettings> {
  readonly seed?: number;
  readonly level?: number;
  readonly probed?: string[];
  readonly library?: OpenRelease[];
}

export function load({ library = testLibrary(), seed, level, probed, ...chosen }: Options = {}) {
  const settings = { ...defaultSettings("discrimination", ["oak"]), ...chosen };
  const find = (kind: string, key: string) =>
    library.find((release) => release.kind === kind && release.key === key);
  const start: RunStart<LanguageGame> = {
    id: simulatedPlaySessionId(seed ?? 1),
    seed: seed ?? 1,
    settings,
    progress: { level: level ?? null, probed: probed ?? [] },
    startedAt: "2026-01-01T09:00:00.000Z",
  };
  return { start, loaded: rules.loadContent({ settings, language: "en", find }) };
}

export function prepare(options?: Options) {
  const { start, loaded } = load(options);
  if (!loaded.ok) throw new Error(loaded.problem.map(describeProblem).join("; "));
  return { start, content: loaded.value.content };
}

export function simulate(ability: Ability, options?: Options) {
  const { start, content } = prepare(options);
  const learner = conceptLearner(() => ability);
  const events = [...simulatePlay(rules, start, content, learner)];
  const trials = events.filter((event) => event.kind === "trial");
  const firsts = trials.filter(({ payload }) => payload.attempt === 1);
  return { start, content, events, trials, firsts };
}

/** A play session that a test drives by hand, on a clock of its own. */
export function sit(options?: Options) {
  const { start, content } = prepare(options);
  const events: RecordedEvent<LanguageGame>[] = [];
  let run = startRun(rules, start, content);
  let at = 0;

  const view = () => rules.view(run.state, "supervisor");
  const trial = () => guaranteed(view().trial ?? undefined, "a trial on screen");
  function send(input: Input<LanguageGame>, afterMs = 0) {
    at += afterMs;
    const next = stepRun(rules, run, { ...input, at, wall: Date.parse(start.startedAt) + at });
    run = next.run;
    events.push(...next.events);
    return next.events;
  }
  function awaitDeadline() {
    const deadline = guaranteed(rules.nextDeadline(run.state) ?? undefined, "a deadline");
    return send({ type: "tick" }, deadline - at);
  }
  function settle() {
    while (view().phase === "feedback" || view().phase === "between") awaitDeadline();
  }
  function choose(right: boolean, afterMs = 1_000, mode: ResponseMode = "touch") {
    const { presentation, targetIndex, cards } = trial();
    const index = ((targetIndex ?? 0) + (right ? 0 : 1)) % cards.length;
    return send({ type: "select", index, mode, presentation }, afterMs);
  }

  return {
    start,
    content,
    events,
    view,
    trial,
    send,
    awaitDeadline,
    settle,
    choose,
    run: () => run,
    begin: () => send({ type: "begin", mode: "touch" }),
    summary: () => rules.summarise(events),
    /** One letter for each presentation: Right, Wrong, Prompted and right, or Timed out. */
    answer(letters: string) {
      for (const letter of letters.replaceAll(" ", "")) {
        const { presentation } = trial();
        if (letter === "P") send({ type: "prompt", level: "natural_cue", presentation });
        if (letter === "T") awaitDeadline();
        else choose(letter !== "W");
        settle();
      }
    },
  };
}

export function begun(options?: Options) {
  const play = sit(options);
  play.begin();
  return play;
}

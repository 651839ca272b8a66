import {
  type Activity,
  type ActivityEvent,
  type ActivityTypes,
  canonicalJson,
  type Run,
  type RunInput,
  stepRun,
} from "@playpath/game-core";
import { type Frame, type Happening, isAnswer, type Screenplay, type StoredEvent } from "./frame";

const contentOf = ({ kind, version, payload, detail }: ActivityEvent) =>
  canonicalJson({ kind, version, payload, detail });

/** What changes the screen, or is help, and yet writes no event of its own. */
function helpIn(input: RunInput<ActivityTypes>): Happening[] {
  if (input.type === "hint" || input.type === "replay") return [{ what: input.type }];
  return input.type === "prompt" && "level" in input
    ? [{ what: "prompt", prompt: String(input.level) }]
    : [];
}

interface Beat {
  readonly input: RunInput<ActivityTypes>;
  readonly run: Run<ActivityTypes>;
  readonly events: readonly StoredEvent[];
  /** The presentation that awaited a response when the input came. */
  readonly open: number | undefined;
}

/** Inputs come from a device, so the rules may refuse one outright. That is a disagreement too. */
function tryStep(rules: Activity, run: Run<ActivityTypes>, input: RunInput<ActivityTypes>) {
  try {
    return stepRun(rules, run, input);
  } catch {
    return null;
  }
}

/** Each input's effect, up to the last one that is known to have written the stored events. */
function beatsBorneOut(
  rules: Activity,
  opening: Run<ActivityTypes>,
  stored: readonly StoredEvent[],
) {
  const beats: Beat[] = [];
  let run = opening;
  for (const input of stored.flatMap(({ inputs }) => inputs)) {
    const next = tryStep(rules, run, input);
    const agrees = (event: StoredEvent) => {
      const kept = stored[event.seq];
      return kept?.seq === event.seq && contentOf(kept) === contentOf(event);
    };
    if (!next?.events.every(agrees)) break;
    beats.push({ input, ...next, open: rules.supervision.trial(run.state)?.presentation });
    run = next.run;
  }
  return beats.slice(0, beats.findLastIndex(({ events }) => events.length > 0) + 1);
}

/**
 * Plays the stored inputs through the rules, for as long as that writes the very events that are
 * stored. `borneOut` is how many of those events the frames account for.
 */
export function rerun(
  rules: Activity,
  { isPaused, isBlank, happeningsIn }: Screenplay,
  opening: Run<ActivityTypes>,
  stored: readonly StoredEvent[],
) {
  const beats = beatsBorneOut(rules, opening, stored);
  const answers = new Map(
    beats.flatMap(({ open, events }) => events.filter(isAnswer).map(({ seq }) => [open, seq])),
  );
  const began = beats[0]?.input.at ?? 0;
  const frames: Frame[] = [];
  let presentation: number | undefined;
  let paused = false;

  for (const { input, run, events } of beats) {
    const view = rules.view(run.state, "learner");
    const before = frames.at(-1);
    const pausing = isPaused(view) !== paused && !events.some(({ kind }) => kind === "stop");
    paused = isPaused(view);
    presentation = rules.supervision.trial(run.state)?.presentation ?? presentation;
    const happenings = [
      ...helpIn(input),
      ...events.flatMap(happeningsIn),
      ...(pausing ? [{ what: paused ? "paused" : "resumed" }] : []),
    ];
    const nothingNew = isBlank(view) || canonicalJson(view) === canonicalJson(before?.view ?? null);
    if (nothingNew && happenings.length === 0) continue;
    frames.push({
      atMs: Math.max(before?.atMs ?? 0, Math.round(input.at - began)),
      deviceAt: input.at,
      view,
      still: false,
      answer: (presentation === undefined ? undefined : answers.get(presentation)) ?? null,
      happenings,
    });
  }
  return { frames, borneOut: beats.at(-1)?.run.nextSeq ?? 0 };
}

import type { Event, PlaySession } from "@playpath/db";
import {
  type Activity,
  type ActivityTypes,
  isSameJson,
  type LogLine,
  logEntryOf,
  type OpenRelease,
  type Order,
  type Progress,
  type RecordedEvent,
  type ReleaseRef,
  type Replaying,
  type Run,
  type RunInput,
  startRun,
  stepRun,
} from "@playpath/game-core";
import { type ActivityKey, outcomesOf, RECORDED } from "@playpath/game-core/schemas";
import type { StaffActor } from "../../auth/actor";
import { readRecord } from "../../auth/learner-scope";
import { contractOf, eventOf, fromJson } from "../../base/rows";
import { conceptLabels } from "../../content/releases";
import { describeLearner } from "../../learners/description";
import { accessProfileOf } from "../../learners/needs";
import { openPlayed } from "../../learners/own-content/photos";
import { contentInPlay } from "../../play/content-in-play";
import { asPlayed, describePlaySession, observationsOf } from "../../play/observations";

/** A line of the Live page's log, or a supervising clinician's command. */
type ReplayLine = LogLine | { readonly order: Order };

/** The learner's screen from one instant until the next frame's. */
interface Frame<View = unknown> {
  /** Since play began, pauses included. */
  readonly atMs: number;
  /** The same instant on the device's monotonic clock, which the view's own times are on. */
  readonly deviceAt: number;
  /** Null where the screen cannot be drawn. */
  readonly view: View | null;
  /** Drawn from a stored event alone, which does not hold everything that the screen showed. */
  readonly still: boolean;
  /** The `seq` of the stored answer to the trial on the screen, whether or not it has come yet. */
  readonly answer: number | null;
  readonly lines: readonly ReplayLine[];
}

/** An activity's part in a replay, with what is known of one play session's events. */
interface ReplaySource extends Replaying {
  /** Whether the event settles a trial, a board or a cue. */
  isAnswer(event: RecordedEvent): boolean;
  linesIn(event: RecordedEvent): ReplayLine[];
}

/** What changes the screen, or is help, and yet writes no event of its own. */
function helpIn(input: RunInput<ActivityTypes>): ReplayLine[] {
  if (input.type === "hint" || input.type === "replay") return [{ what: input.type }];
  return input.type === "prompt" && "level" in input
    ? [{ what: "prompt", prompt: String(input.level) }]
    : [];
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
function confirmedSteps(
  rules: Activity,
  opening: Run<ActivityTypes>,
  stored: readonly RecordedEvent[],
) {
  const steps = [];
  let run = opening;
  for (const input of stored.flatMap(({ inputs }) => inputs)) {
    const next = tryStep(rules, run, input);
    const agrees = (event: RecordedEvent) => {
      const kept = stored[event.seq];
      return kept?.seq === event.seq && isSameJson(eventOf(kept), eventOf(event));
    };
    if (!next?.events.every(agrees)) break;
    // The presentation that awaited a response when the input came.
    const open = rules.supervision.trial(run.state)?.presentation;
    steps.push({ input, ...next, open });
    run = next.run;
  }
  return steps.slice(0, steps.findLastIndex(({ events }) => events.length > 0) + 1);
}

/**
 * Plays the stored inputs through the rules, for as long as that writes the very events that are
 * stored. `confirmed` is how many of those events the frames account for.
 */
function rerun(
  rules: Activity,
  { isPaused, isBlank, linesIn, isAnswer }: ReplaySource,
  opening: Run<ActivityTypes>,
  stored: readonly RecordedEvent[],
) {
  const steps = confirmedSteps(rules, opening, stored);
  const answers = new Map(
    steps.flatMap(({ open, events }) => events.filter(isAnswer).map(({ seq }) => [open, seq])),
  );
  const began = steps[0]?.input.at ?? 0;
  const frames: Frame[] = [];
  let presentation: number | undefined;
  let paused = false;

  for (const { input, run, events } of steps) {
    const view = rules.view(run.state, "learner");
    const before = frames.at(-1);
    const pausing = isPaused(view) !== paused && !events.some(({ kind }) => kind === "stop");
    paused = isPaused(view);
    presentation = rules.supervision.trial(run.state)?.presentation ?? presentation;
    const lines = [
      ...helpIn(input),
      ...events.flatMap(linesIn),
      ...(pausing ? [{ what: paused ? "paused" : "resumed" }] : []),
    ];
    const nothingNew = isBlank(view) || isSameJson(view, before?.view ?? null);
    if (nothingNew && lines.length === 0) continue;
    frames.push({
      atMs: Math.max(before?.atMs ?? 0, Math.round(input.at - began)),
      deviceAt: input.at,
      view,
      still: false,
      answer: (presentation === undefined ? undefined : answers.get(presentation)) ?? null,
      lines,
    });
  }
  return { frames, confirmed: steps.at(-1)?.run.nextSeq ?? 0 };
}

interface Remainder {
  readonly stored: readonly RecordedEvent[];
  /** How many of the events already have their frames. */
  readonly from: number;
  /** The last of those frames. */
  readonly after: Frame | undefined;
  /** The view before any input. Null where the content is gone, so that no screen can be drawn. */
  readonly opening: unknown;
  /** On the device's own clock. */
  readonly began: number;
}

/** Frames for stored events that cannot be played again, with each gap in them marked. */
function framesFromRecord(
  { stillsOf, linesIn, isAnswer }: ReplaySource,
  { stored, from, after, opening, began }: Remainder,
): Frame[] {
  const frames: Frame[] = [];
  for (const [index, event] of stored.entries()) {
    if (index < from) continue;
    const before = frames.at(-1) ?? after;
    const missing = event.seq - (stored[index - 1]?.seq ?? -1) - 1;
    const gap = missing > 0 ? [{ what: "gap", subject: missing }] : [];
    const told = linesIn(event);
    const drawn = opening === null ? [] : stillsOf(event, before?.view ?? opening, stored);
    if (drawn.length + gap.length + told.length === 0) continue;

    const stills = drawn.length > 0 ? drawn : [{ earlierMs: 0, view: before?.view ?? opening }];
    for (const [place, { earlierMs, view }] of stills.entries()) {
      frames.push({
        atMs: Math.max(before?.atMs ?? 0, Date.parse(event.deviceTime) - began - earlierMs),
        deviceAt: before?.deviceAt ?? 0,
        view,
        still: true,
        answer: isAnswer(event) ? event.seq : null,
        lines: [...(place === 0 ? gap : []), ...(place === stills.length - 1 ? told : [])],
      });
    }
  }
  return frames;
}

/** Why some or all of a replay is drawn from the stored events, rather than played again. */
type Shortfall = "group" | "content" | "rules" | "missing" | "disagrees";

const storedEventOf = (row: Event): RecordedEvent => ({
  ...eventOf<RecordedEvent>(row),
  playSessionId: row.playSessionId,
  seq: row.seq,
  deviceTime: row.deviceTime.toISOString(),
  inputs: fromJson(row.inputs),
});

function replayOf(play: PlaySession, stored: RecordedEvent[], releases: readonly OpenRelease[]) {
  const { id, seed, language } = play;
  const { startedAt, ...played } = describePlaySession(play);
  const recorded = RECORDED[played.activity];
  const group = "drawnAs" in recorded ? recorded : null;
  const drawn = group?.drawnAs(played.settings) ?? played;
  const [activity, settings] = [drawn.activity as ActivityKey, drawn.settings];
  const { rules } = contractOf(drawn);
  const trials = outcomesOf(play).trials(stored, asPlayed(play), observationsOf(play, new Map()));
  const answers = trials.map(({ event, cells }) => {
    const { seq, kind, payload, detail } = event as RecordedEvent;
    return { seq, kind, payload, detail, takenBack: cells.taken_back === true };
  });
  const answered = new Set(answers.map(({ seq }) => seq));
  const source: ReplaySource = {
    ...recorded.replay,
    isAnswer: ({ seq }) => answered.has(seq),
    linesIn(event) {
      const line = group ? group.line(event) : logEntryOf(rules, event);
      if (line) return [line];
      return event.kind === "stop" ? [{ what: "ended" }] : [];
    },
  };
  const loaded = contentInPlay({ activity, language, settings }, releases);
  const progress = { ...rules.initialProgress, ...fromJson<Progress>(play.startProgress) };
  const run =
    loaded && startRun(rules, { id, seed, settings, progress, startedAt }, loaded.content);

  function obstacle(): Shortfall | null {
    if (!run) return "content";
    if (group) return "group";
    return play.rulesVersion === rules.rulesVersion ? null : "rules";
  }
  const { frames, confirmed } =
    run && !obstacle() ? rerun(rules, source, run, stored) : { frames: [], confirmed: 0 };
  const firstInput = stored.find(({ seq }) => seq === 0)?.inputs[0];
  const stills = framesFromRecord(source, {
    stored,
    from: confirmed,
    after: frames.at(-1),
    opening: run && rules.view(run.state, "learner"),
    began: firstInput?.wall ?? +play.deviceStartedAt,
  });
  const cut: Shortfall = play.missingEvents > 0 ? "missing" : "disagrees";
  const shortfall = obstacle() ?? (confirmed < stored.length ? cut : null);
  return { screen: activity, loaded, frames: [...frames, ...stills], shortfall, answers };
}

/**
 * A play session, screen by screen. The stored events are the record: the rules only fill in what
 * lay between them, and only for as long as they write those same events again.
 */
export async function readReplay(actor: StaffActor, playSessionId: string) {
  const { learner, play, releases } = await readRecord(
    actor,
    { playSessionId },
    "play_session.replayed",
    async (tx, learner) => {
      const play = await tx.playSession.findUniqueOrThrow({
        where: { id: playSessionId },
        include: { events: { orderBy: { seq: "asc" } } },
      });
      const manifest = fromJson<ReleaseRef[]>(play.manifest);
      return { learner, play, releases: await openPlayed(tx, actor, learner.id, manifest) };
    },
  );
  return {
    learner: describeLearner(learner),
    playSession: describePlaySession(play),
    /** Today's. No play session records the profile or the size of the screen. */
    profile: accessProfileOf(learner),
    ...replayOf(play, play.events.map(storedEventOf), releases),
    labels: conceptLabels(releases),
  };
}

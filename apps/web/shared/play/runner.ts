import {
  type Activity,
  type ActivityTypes,
  type CommandInput,
  commandRun,
  type Delivery,
  endingIfInterrupted,
  type Input,
  type LiveFrame,
  logEntryOf,
  type Moment,
  offersOf,
  type RecordedEvent,
  type Run,
  type RunStart,
  type StopReason,
  type Summary,
  startRun,
  stepRun,
  type TimedInput,
} from "@playpath/game-core";
import { createListeners } from "@/shared/browser/listeners";
import { kindOf, type ProblemKind } from "./problem";

/** How often a runner tells its journal that it is alive. */
export const RENEWAL_MS = 2_000;

export interface Entry {
  readonly events: readonly RecordedEvent[];
  /** Empty once the play session has ended, which gives up the lease. */
  readonly ending: readonly RecordedEvent[];
  readonly summary: Summary;
}

/** Both fail with `taken_over` once another tab has ended the play session. */
export interface Journal {
  write(entry: Entry): Promise<void>;
  renew(): Promise<void>;
}

export type RunnerState<T extends ActivityTypes> =
  | { readonly name: "playing"; readonly view: T["view"] }
  | { readonly name: "ended"; readonly reason: StopReason; readonly summary: T["summary"] }
  | { readonly name: "halted"; readonly problem: ProblemKind };

export interface Runner<T extends ActivityTypes = ActivityTypes> {
  /** The play session's. */
  readonly id: string;
  /** Resolves once the input has been played and saved, or ignored. It never rejects. */
  send(input: Input<T>): Promise<void>;
  /** A command is `done` only once it has been saved. It never rejects. */
  command(command: CommandInput): Promise<Delivery>;
  /** What a supervisor may see now, with the whole log. */
  supervised(): Omit<LiveFrame, "scene">;
  state(): RunnerState<T>;
  subscribe(listener: () => void): () => void;
}

const now = (): Moment => ({ at: performance.now(), wall: Date.now() });

/** Plays any activity, showing nothing that the journal has not yet saved. */
export function createRunner<T extends ActivityTypes>(
  activity: Activity<T>,
  header: RunStart<T>,
  content: T["content"],
  journal: Journal,
): Runner<T> {
  const playing = ({ state }: Run<T>): RunnerState<T> => ({
    name: "playing",
    view: activity.view(state, "learner"),
  });
  const listeners = createListeners();
  const recorded: RecordedEvent<T>[] = [];
  let run = startRun(activity, header, content);
  let shown = playing(run);
  let queue = Promise.resolve();
  let deadline: ReturnType<typeof setTimeout> | undefined;
  /** What a failed write left unsaved, with an ending. Each heartbeat tries it again. */
  let unsaved: Entry | null = null;

  function show(state: RunnerState<T>): void {
    shown = state;
    if (state.name !== "playing") clearTimeout(deadline);
    if (state.name !== "playing" && !unsaved) clearInterval(heartbeat);
    listeners.announce();
  }

  function halt(error: unknown, entry: Entry): void {
    console.error("A step could not be saved:", error);
    const takenOver = kindOf(error) === "taken_over";
    const events = [...entry.events, ...entry.ending];
    unsaved = takenOver ? null : { ...entry, events, ending: [] };
    show({ name: "halted", problem: takenOver ? "taken_over" : "not_saved" });
  }

  async function save(next: Run<T>, events: RecordedEvent<T>[], moment: Moment): Promise<void> {
    const ending = endingIfInterrupted(activity, next, moment);
    const summary = activity.summarise([...recorded, ...events, ...ending]);
    try {
      await journal.write({ events, ending, summary });
    } catch (error) {
      return halt(error, { events, ending, summary });
    }
    run = next;
    recorded.push(...events);
    const reason = ending.length === 0 ? summary.stopReason : null;
    show(reason ? { name: "ended", reason, summary } : playing(run));
  }

  /** After every input, so a tick that came early and was ignored is simply set again. */
  function awaitDeadline(): void {
    clearTimeout(deadline);
    const due = shown.name === "playing" ? activity.nextDeadline(run.state) : null;
    if (due === null) return;
    deadline = setTimeout(() => send({ type: "tick" }), Math.max(1, due - performance.now()));
  }

  async function play(input: TimedInput<T>): Promise<void> {
    if (shown.name !== "playing") return;
    const next = stepRun(activity, run, input);
    if (next.run !== run) await save(next.run, next.events, input);
    awaitDeadline();
  }

  async function beat(): Promise<void> {
    try {
      if (unsaved) {
        await journal.write(unsaved);
        const { summary } = unsaved;
        unsaved = null;
        show({ name: "ended", reason: "interrupted", summary });
      } else if (shown.name === "playing") {
        await journal.renew();
      }
    } catch (error) {
      // Any other failure is met again by the next write, which has something to lose.
      if (kindOf(error) !== "taken_over") return;
      unsaved = null;
      show({ name: "halted", problem: "taken_over" });
    }
  }

  function enqueue(work: () => Promise<void>): Promise<void> {
    queue = queue.then(work).catch((error: unknown) => {
      console.error("The rules failed:", error);
      show({ name: "halted", problem: "unexpected" });
    });
    return queue;
  }

  function send(input: Input<T>): Promise<void> {
    const timed = { ...input, ...now() };
    return enqueue(() => play(timed));
  }

  async function command(input: CommandInput): Promise<Delivery> {
    const moment = now();
    let delivery: Delivery = "undelivered";
    await enqueue(async () => {
      // Whatever fell due before the command came happens first.
      await play({ type: "tick", ...moment });
      if (shown.name === "halted" || (shown.name === "ended" && shown.reason === "interrupted"))
        return;
      const next = commandRun(activity, run, { ...input, ...moment });
      if (next.run !== run) await save(next.run, next.events, moment);
      if (next.run === run) delivery = next.outcome;
      awaitDeadline();
    });
    return delivery;
  }

  function supervised(): Omit<LiveFrame, "scene"> {
    const moment = now();
    const over = shown.name === "ended" ? shown.reason : "interrupted";
    return {
      playSessionId: header.id,
      at: moment.at,
      view: activity.view(run.state, "supervisor"),
      presentation: activity.supervision.trial(run.state)?.presentation ?? null,
      offers: shown.name === "playing" ? offersOf(activity, run.state, moment) : [],
      log: recorded.flatMap((event) => logEntryOf(activity, event) ?? []),
      ended: shown.name === "playing" ? null : over,
    };
  }

  const heartbeat = setInterval(() => enqueue(beat), RENEWAL_MS);

  return {
    id: header.id,
    send,
    command,
    supervised,
    state: () => shown,
    subscribe: listeners.subscribe,
  };
}

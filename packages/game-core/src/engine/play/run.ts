import type { Activity, ActivityTypes, Moment, Step } from "../activity";
import type { CommandInput, CommandOutcome } from "../supervision";
import { stepCommand } from "./command";
import type { RecordedEvent, RunInput, RunStart } from "./record";

/** An activity in play, with what it takes to number its events and keep its inputs. */
export interface Run<T extends ActivityTypes> {
  readonly playSessionId: string;
  readonly state: T["state"];
  readonly nextSeq: number;
  readonly unrecordedInputs: readonly RunInput<T>[];
  /** The ids of the commands that have acted. */
  readonly obeyed: readonly string[];
}

export function startRun<T extends ActivityTypes>(
  activity: Activity<T>,
  { id, seed, settings, progress }: RunStart<T>,
  content: T["content"],
): Run<T> {
  const state = activity.start({ playSessionId: id, seed, settings, progress, content });
  return { playSessionId: id, state, nextSeq: 0, unrecordedInputs: [], obeyed: [] };
}

interface Stepped<T extends ActivityTypes> {
  readonly run: Run<T>;
  readonly events: RecordedEvent<T>[];
}

function record<T extends ActivityTypes>(
  run: Run<T>,
  input: RunInput<T>,
  { state, events }: Step<T>,
): Stepped<T> {
  if (state === run.state && events.length === 0) return { run, events: [] };

  const inputs = [...run.unrecordedInputs, input];
  return {
    run: {
      ...run,
      state,
      nextSeq: run.nextSeq + events.length,
      unrecordedInputs: events.length > 0 ? [] : inputs,
    },
    events: events.map((event, index) => ({
      ...event,
      playSessionId: run.playSessionId,
      seq: run.nextSeq + index,
      deviceTime: new Date(input.wall).toISOString(),
      inputs: index === 0 ? inputs : [],
    })),
  };
}

/** Gives back the very same run for a command that is refused, or that has acted already. */
export function commandRun<T extends ActivityTypes>(
  activity: Activity<T>,
  run: Run<T>,
  command: CommandInput & Moment,
): Stepped<T> & { outcome: CommandOutcome } {
  const next = run.obeyed.includes(command.id) ? "done" : stepCommand(activity, run.state, command);
  if (typeof next === "string") return { run, events: [], outcome: next };
  return {
    ...record({ ...run, obeyed: [...run.obeyed, command.id] }, command, next),
    outcome: "done",
  };
}

const isCommandInput = (input: { type: string }): input is CommandInput & Moment =>
  input.type === "command";

/** Gives back the very same run for an input that the activity ignores. */
export function stepRun<T extends ActivityTypes>(
  activity: Activity<T>,
  run: Run<T>,
  input: RunInput<T>,
): Stepped<T> {
  return isCommandInput(input)
    ? commandRun(activity, run, input)
    : record(run, input, activity.step(run.state, input));
}

/**
 * The events that would end this run had its page died now; none once it has ended. A device
 * stores them with every step, so that recovery needs neither the content nor these rules.
 */
export function endingIfInterrupted<T extends ActivityTypes>(
  activity: Activity<T>,
  run: Run<T>,
  { at, wall }: Moment,
): RecordedEvent<T>[] {
  return stepRun(activity, run, { type: "stop", reason: "interrupted", at, wall }).events;
}

/** Plays a recorded play session again from its seed and inputs. */
export function replay<T extends ActivityTypes>(
  activity: Activity<T>,
  header: RunStart<T>,
  content: T["content"],
  recorded: readonly RecordedEvent<T>[],
): RecordedEvent<T>[] {
  let run = startRun(activity, header, content);
  return recorded
    .flatMap((event) => event.inputs)
    .flatMap((input) => {
      const next = stepRun(activity, run, input);
      run = next.run;
      return next.events;
    });
}

import type {
  Activity,
  ActivityEvent,
  ActivityTypes,
  CommonInput,
  Moment,
  Step,
  TimedInput,
} from "../activity";
import type { ReleaseRef } from "../content/release";
import type { CommandInput, CommandOutcome, Offer, Order } from "../supervision";
import type { CommandEvent, Contact, HeaderFields } from "./record-schema";

/** What is fixed when a play session begins. With its inputs, it replays the session exactly. */
export interface PlaySessionHeader<T extends ActivityTypes = ActivityTypes> extends HeaderFields {
  readonly settings: T["settings"];
  readonly progress: T["progress"];
  readonly manifest: readonly ReleaseRef[];
}

/** The part of a header that play itself depends on. */
export type RunStart<T extends ActivityTypes> = Pick<
  PlaySessionHeader<T>,
  "id" | "seed" | "settings" | "progress" | "startedAt"
>;

export type RunInput<T extends ActivityTypes> = TimedInput<T> | (CommandInput & Moment);

export type RecordedEvent<T extends ActivityTypes = ActivityTypes> = T["event"] &
  ActivityEvent & {
    readonly playSessionId: string;
    /** From 0, without gaps. */
    readonly seq: number;
    readonly deviceTime: string;
    /** The inputs since the event before. */
    readonly inputs: readonly RunInput<T>[];
  };

/** Every batch repeats the header, so that batches can arrive in any order. */
export interface Upload {
  readonly playSession: PlaySessionHeader;
  readonly events: readonly RecordedEvent[];
  /** The device's clock at sending, from which the server learns how wrong that clock is. */
  readonly sentAt: string;
  /** The last before the play session began. The clock may have been changed since. */
  readonly contact?: Contact | undefined;
  /** The id that the learner had, if a restore lost them and they were added again. */
  readonly playedAs?: string;
}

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

const COMMON_ORDERS = new Map<string, CommonInput>([
  ["pause", { type: "pause" }],
  ["resume", { type: "resume" }],
  ["stop", { type: "stop", reason: "clinician_stop" }],
  ["distress", { type: "stop", reason: "distress" }],
]);

export const isCommand = (event: ActivityEvent): event is CommandEvent => event.kind === "command";

/** Everything that a clinician can ask for at this moment. */
export function offersOf<T extends ActivityTypes>(
  activity: Activity<T>,
  state: T["state"],
  moment: Moment,
): Offer[] {
  const common = [...COMMON_ORDERS]
    .filter(([, input]) => activity.step(state, { ...input, ...moment }).state !== state)
    .map(([name]) => ({ name }));
  return [...common, ...activity.supervision.offers(state)];
}

function fits({ chosen }: Order, { choices, picks = choices ? 1 : 0 }: Offer): boolean {
  const offered = new Set(chosen.filter((choice) => choices?.includes(choice)));
  return chosen.length === picks && offered.size === picks;
}

/** Plays a command and records it, or says why it changes nothing. */
function stepCommand<T extends ActivityTypes>(
  activity: Activity<T>,
  state: T["state"],
  { id, by, order, presentation, at, wall }: CommandInput & Moment,
): Step<T> | "late" | "ignored" {
  const { supervision } = activity;
  const common = COMMON_ORDERS.get(order.name);
  const offer: Offer | undefined = common
    ? { name: order.name }
    : supervision.offers(state).find(({ name }) => name === order.name);
  const trial = supervision.trial(state);
  // A timer can fire late. The trial is over whether or not it did.
  const overdue = at >= (activity.nextDeadline(state) ?? Number.POSITIVE_INFINITY);
  const gone = overdue || presentation !== (trial?.presentation ?? null);
  if (gone && (!offer || offer.forTrial)) return "late";
  if (!offer || !fits(order, offer)) return "ignored";
  if (offer.current !== undefined && offer.current === order.chosen[0]) return "ignored";

  const next = common
    ? activity.step(state, { ...common, at, wall })
    : supervision.obey(state, order, { at, wall });
  if (next.state === state) return "ignored";
  const record: CommandEvent = {
    kind: "command",
    version: 1,
    payload: {
      id,
      by,
      order,
      presentation: trial?.presentation ?? null,
      trial: trial?.number ?? null,
    },
    detail: { before: offer.current ?? null },
  };
  return { state: next.state, events: [record, ...next.events] };
}

export interface LiveLevels {
  /** The changes of level that a supervising clinician made. Absent if there were none. */
  readonly liveLevels?: readonly { readonly from: number; readonly to: number }[];
}

export function liveLevelsIn(events: readonly ActivityEvent[]): LiveLevels {
  const liveLevels = events
    .filter(isCommand)
    .filter(({ payload }) => payload.order.name === "level")
    .map(({ payload, detail }) => ({
      from: Number(detail.before),
      to: Number(payload.order.chosen[0]),
    }));
  return liveLevels.length > 0 ? { liveLevels } : {};
}

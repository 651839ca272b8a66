import type {
  Activity,
  ActivityEvent,
  ActivityTypes,
  CommonInput,
  Moment,
  Step,
} from "../activity";
import type { CommandInput, Offer, Order } from "../supervision";
import type { CommandEvent } from "./record-schema";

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
export function stepCommand<T extends ActivityTypes>(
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

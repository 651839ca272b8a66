import type { StopReason } from "../../../engine/vocabulary";
import type { Board, BoardSize } from "../board";
import { type Attribute, byAttribute, type Card } from "../card";
import type { RoomEvent, RoundResult, Who } from "./room";

/** The activity that a group's play sessions name. It is never assigned, and has no levels. */
export const GROUP_ACTIVITY = "set_group";

/** The activity whose clinical sign-offs cover a group's play. */
export const GROUP_REVIEWED_AS = "set";

interface GroupClaim {
  /** On the round's clock, without pauses. */
  readonly atMs: number;
  /** Since the board last changed, whoever changed it. */
  readonly latencyMs: number;
  readonly board: Board;
  readonly cards: readonly Card[];
  readonly correct: boolean;
  readonly broken: readonly Attribute[];
}

interface GroupStop {
  readonly reason: StopReason;
  /** Found by anyone while this learner was in the round. */
  readonly groupSets: number;
  readonly outsideRound?: true;
}

export type GroupEvent =
  | { readonly kind: "claim"; readonly payload: GroupClaim }
  | { readonly kind: "override"; readonly payload: { action: "pause" | "resume" | "stop" } }
  | { readonly kind: "stop"; readonly payload: GroupStop };

/** One learner's part in one round, or a stop for distress or fatigue while they were in none. */
export interface GroupSitting {
  readonly who: Who;
  /** In play or last played, or 0 before the first. */
  readonly round: number;
  /** How many sittings this learner already has under that round. */
  readonly repeat: number;
  readonly startedAt: number;
  /** More of the log only ever adds to the end of these. */
  readonly events: (GroupEvent & { readonly at: number })[];
}

const ENDINGS: Partial<Record<RoundResult["reason"], StopReason>> = {
  stopped: "clinician_stop",
  idle: "interrupted",
};

/** Reads the clinical record out of a group room's events. */
export function groupSittings(events: readonly RoomEvent[]): GroupSitting[] {
  const sittings: GroupSitting[] = [];
  const open = new Map<Who, { sitting: GroupSitting; groupSets: number; away: boolean }>();
  let inRound = false;

  function begin(who: Who, { round, at }: RoomEvent): void {
    if (!who.startsWith("learner:")) return;
    const repeat = sittings.filter((one) => one.who === who && one.round === round).length;
    const sitting = { who, round, repeat, startedAt: at, events: [] };
    sittings.push(sitting);
    open.set(who, { sitting, groupSets: 0, away: false });
  }

  const note = (who: Who, at: number, event: GroupEvent) =>
    open.get(who)?.sitting.events.push({ ...event, at });

  function end(who: Who, at: number, how: Omit<GroupStop, "groupSets">, byClinician: boolean) {
    if (byClinician) note(who, at, { kind: "override", payload: { action: "stop" } });
    note(who, at, { kind: "stop", payload: { ...how, groupSets: open.get(who)?.groupSets ?? 0 } });
    open.delete(who);
  }

  for (const event of events) {
    const { at } = event;
    switch (event.type) {
      case "dealt":
        inRound = true;
        for (const who of event.present) begin(who, event);
        break;
      case "arrived":
      case "dropped": {
        const playing = open.get(event.who);
        if (playing) playing.away = event.type === "dropped";
        else if (inRound && event.type === "arrived") begin(event.who, event);
        break;
      }
      case "claimed": {
        const { at: atMs, tookMs: latencyMs, cards, valid: correct, broken } = event.claim;
        const payload = { atMs, latencyMs, board: event.board, cards, correct, broken };
        note(event.who, at, { kind: "claim", payload });
        if (correct) for (const playing of open.values()) playing.groupSets++;
        break;
      }
      case "paused":
      case "resumed": {
        const action = event.type === "paused" ? "pause" : "resume";
        for (const who of open.keys()) note(who, at, { kind: "override", payload: { action } });
        break;
      }
      case "left": {
        const { who, reason, by } = event;
        const outsideRound = !open.has(who) && (reason === "distress" || reason === "fatigue");
        if (outsideRound) begin(who, event);
        end(who, at, outsideRound ? { reason, outsideRound } : { reason }, by !== who);
        break;
      }
      case "ended": {
        inRound = false;
        const reason = ENDINGS[event.result.reason] ?? "completed";
        for (const [who, { away }] of open) {
          if (away) end(who, at, { reason: "interrupted" }, false);
          else end(who, at, { reason }, reason === "clinician_stop");
        }
      }
    }
  }
  return sittings;
}

/** A claim that lost a race is no error, and is not among the events. */
export function summariseGroupPlay(events: readonly GroupEvent[]) {
  const claims = events.flatMap((event) => (event.kind === "claim" ? event.payload : []));
  const stop = events.find((event) => event.kind === "stop")?.payload;
  return {
    stopReason: stop?.reason ?? null,
    trials: claims.length,
    setsFound: claims.filter(({ correct }) => correct).length,
    groupSets: stop?.groupSets ?? null,
    errors: byAttribute((name) => claims.filter(({ broken }) => broken.includes(name)).length),
  };
}

export type GroupSummary = ReturnType<typeof summariseGroupPlay>;

/** Stored with a learner's play session in a group. */
export type GroupSettings = {
  cooperative: boolean;
  learners: number;
  clinicianPlays: boolean;
  boardSize: BoardSize;
  smallDeck: boolean;
  timeLimitMs: number | null;
};
